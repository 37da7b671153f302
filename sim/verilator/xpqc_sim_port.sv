// An OBI slave on the harness's memory. With no random waits it grants at once and responds in the
// next cycle.
module xpqc_sim_port
  import xpqc_sim_pkg::*;
#(
    parameter int Width       = 32,
    parameter bit TakesErrors = 1'b0  // A bad address is a bus error, and does not end the run.
) (
    input logic       clk_i,
    input logic       rst_ni,
    input logic [1:0] waits_i,  // Withhold the grant; withhold the response.

    input  logic               req_i,
    output logic               gnt_o,
    input  logic [       31:0] addr_i,
    input  logic               we_i,
    input  logic [Width/8-1:0] be_i,
    input  logic [  Width-1:0] wdata_i,
    output logic               rvalid_o,
    output logic [  Width-1:0] rdata_o,
    output logic               err_o
);

  // A queue of two responses. The outputs are its head.
  logic [1:0] count_q;
  logic [Width-1:0] second_rdata_q;
  logic second_err_q;

  assign gnt_o = !waits_i[0] && count_q != 2;
  assign rvalid_o = !waits_i[1] && count_q != 0;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      count_q <= '0;
    end else begin
      count_q <= count_q + 2'(req_i && gnt_o) - 2'(rvalid_o);
      if (rvalid_o) begin
        rdata_o <= second_rdata_q;
        err_o   <= second_err_q;
      end
      if (req_i && gnt_o) begin
        /* verilator lint_off UNUSEDSIGNAL */  // A narrow port leaves the upper half.
        automatic longint unsigned rdata;
        /* verilator lint_on UNUSEDSIGNAL */
        automatic bit err;
        err = sim_access(addr_i, Width / 8, we_i ? 32'(be_i) : 0, TakesErrors, 64'(wdata_i), rdata);
        if (count_q == 2'(rvalid_o)) begin
          rdata_o <= Width'(rdata);
          err_o   <= err;
        end else begin
          second_rdata_q <= Width'(rdata);
          second_err_q   <= err;
        end
      end
    end
  end

endmodule
