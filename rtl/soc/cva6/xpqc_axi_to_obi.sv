// Carries the AXI traffic of CVA6's write-through caches to an OBI port, a beat a cycle and in
// order. Reads are incrementing bursts, writes are single beats, and there are no atomics.
// A read takes all eight bytes, so no device behind it may change on being read.
module xpqc_axi_to_obi (
    input logic clk_i,
    input logic rst_ni,

    /* verilator lint_off UNUSEDSIGNAL */  // The devices have no use for AXI's attributes.
    input  ariane_axi::req_t  axi_i,
    /* verilator lint_on UNUSEDSIGNAL */
    output ariane_axi::resp_t axi_o,

    output logic        req_o,
    input  logic        gnt_i,
    output logic [31:0] addr_o,
    output logic        we_o,
    output logic [ 7:0] be_o,
    output logic [63:0] wdata_o,
    input  logic        rvalid_i,
    input  logic [63:0] rdata_i
);

  localparam int IndexBits = 2;
  localparam int Depth = 2 ** IndexBits;

  typedef logic [IndexBits:0] count_t;

  typedef struct packed {
    logic            write;
    logic            last;
    ariane_axi::id_t id;
  } tag_t;

  // Requests. A read goes first, but a request that waits for its grant stays as it is.

  logic [7:0] beat_q;
  logic write_waits_q, granted, last_beat;
  logic [63:0] address;
  count_t granted_q, answered_q, delivered_q;  // Counts of beats, mod 2 * Depth.

  assign we_o = write_waits_q || !axi_i.ar_valid;
  assign req_o = (!we_o || (axi_i.aw_valid && axi_i.w_valid)) &&
                 granted_q - delivered_q != count_t'(Depth);
  assign address = we_o ? axi_i.aw.addr : axi_i.ar.addr + 8 * 64'(beat_q);
  // An address beyond 4 GiB goes to the last page, where nothing is, and does not wrap into RAM.
  assign addr_o = address[63:32] == '0 ? address[31:0] : {16'hFFFF, address[15:0]};
  assign be_o = we_o ? axi_i.w.strb : '1;
  assign wdata_o = axi_i.w.data;
  assign granted = req_o && gnt_i;
  assign last_beat = beat_q == axi_i.ar.len;

  // Responses. OBI cannot hold one back, so it waits here until AXI takes it.

  tag_t tags_q[Depth];
  logic [63:0] data_q[Depth];
  tag_t tag;
  logic queued, valid, delivered;

  assign tag = tags_q[delivered_q[IndexBits-1:0]];
  assign queued = answered_q != delivered_q;
  assign valid = queued || rvalid_i;
  assign delivered = valid && (tag.write ? axi_i.b_ready : axi_i.r_ready);

  assign axi_o = '{
          ar_ready: granted && !we_o && last_beat,
          aw_ready: granted && we_o,
          w_ready: granted && we_o,
          b_valid: valid && tag.write,
          b: '{id: tag.id, default: '0},
          r_valid: valid && !tag.write,
          r: '{
              id: tag.id,
              data: queued ? data_q[delivered_q[IndexBits-1:0]] : rdata_i,
              last: tag.last,
              default: '0
          }
      };

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {beat_q, write_waits_q, granted_q, answered_q, delivered_q} <= '0;
    end else begin
      if (granted && !we_o) beat_q <= last_beat ? '0 : beat_q + 1;
      write_waits_q <= req_o && we_o && !gnt_i;
      granted_q     <= granted_q + count_t'(granted);
      answered_q    <= answered_q + count_t'(rvalid_i);
      delivered_q   <= delivered_q + count_t'(delivered);
    end
  end

  always_ff @(posedge clk_i) begin
    if (granted) begin
      tags_q[granted_q[IndexBits-1:0]] <= '{we_o, last_beat, we_o ? axi_i.aw.id : axi_i.ar.id};
    end
    if (rvalid_i) data_q[answered_q[IndexBits-1:0]] <= rdata_i;
  end

endmodule
