// Either adapter behind the same ports, for the test bench and the proofs.
module any_adapter #(
    parameter int Version      = 0,  // 0: the draft. 1: 1.0.0. 2: 1.0.0 with split registers.
    parameter int Xlen         = 32,
    parameter int IdWidth      = 3,
    parameter int SpongeRounds = 0,
    parameter bit Lattice      = 1'b1,
    parameter bit Sha2         = 1'b1,
    parameter bit Hqc          = 1'b1,
    parameter bit Aes          = 1'b1
) (
    input  logic                         clk,
    input  logic                         rst_n,
    input  logic                         issue_valid,
    output logic                         issue_ready,
    input  logic [       31:0]           instr,
    input  logic [IdWidth-1:0]           issue_id,
    output logic                         accept,
    output logic                         writeback,
    output logic [        2:0]           register_read,
    input  logic                         register_valid,
    output logic                         register_ready,
    input  logic [IdWidth-1:0]           register_id,
    input  logic [        2:0][Xlen-1:0] rs,
    input  logic [        2:0]           rs_valid,
    input  logic                         commit_valid,
    input  logic [IdWidth-1:0]           commit_id,
    input  logic                         commit_kill,
    output logic                         result_valid,
    input  logic                         result_ready,
    output logic [IdWidth-1:0]           result_id,
    output logic [   Xlen-1:0]           result_data,
    output logic [        4:0]           result_rd,
    output logic                         result_we
);

  `define PARAMETERS \
    .Xlen(Xlen), .IdWidth(IdWidth), .SpongeRounds(SpongeRounds), .Lattice(Lattice), .Sha2(Sha2), \
    .Hqc(Hqc), .Aes(Aes)

  `define COMMON_PORTS \
    .clk_i(clk), .rst_ni(rst_n), .issue_valid_i(issue_valid), .issue_ready_o(issue_ready), \
    .issue_instr_i(instr), .issue_id_i(issue_id), .issue_accept_o(accept), \
    .issue_writeback_o(writeback), .commit_valid_i(commit_valid), .commit_id_i(commit_id), \
    .commit_kill_i(commit_kill), .result_valid_o(result_valid), .result_ready_i(result_ready), \
    .result_id_o(result_id), .result_data_o(result_data), .result_rd_o(result_rd), \
    .result_we_o(result_we)

  if (Version == 0) begin : gen_adapter
    logic unused_register_channel;
    assign unused_register_channel = ^{register_valid, register_id};
    assign register_ready = issue_ready;
    assign register_read = '0;

    xpqc_xif_draft
`ifndef NETLIST  // A synthesised netlist has no parameters left.
    #(`PARAMETERS)
`endif
    u_xif (`COMMON_PORTS, .issue_rs_i(rs), .issue_rs_valid_i(rs_valid));
  end else begin : gen_adapter
    xpqc_xif #(`PARAMETERS, .RegisterSplit(Version == 2), .Depth(3)) u_xif (
        `COMMON_PORTS,
        .issue_register_read_o(register_read),
        .register_valid_i(register_valid),
        .register_ready_o(register_ready),
        .register_id_i(register_id),
        .register_rs_i(rs),
        .register_rs_valid_i(rs_valid)
    );
  end

endmodule
