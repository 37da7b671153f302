// Tells the harness what CVA6 is doing.
module xpqc_sim_probe
  import xpqc_sim_pkg::*;
(
    input logic clk_i
);

  logic [63:0] address;
  assign address =
      u_soc.u_host.u_core.fu_data_id_ex.operand_a + u_soc.u_host.u_core.fu_data_id_ex.imm;

  always_ff @(posedge clk_i) begin
    for (int port = 0; port < ariane_pkg::NR_COMMIT_PORTS; port++) begin
      if (u_soc.u_host.u_core.commit_ack[port]) begin
        sim_retire(32'(u_soc.u_host.u_core.commit_instr_id_commit[port].pc),
                   u_soc.u_host.u_core.csr_regfile_i.mstatus_q.mie);
      end
    end
    // The core itself traps on a misaligned access.
    if (u_soc.u_host.u_core.lsu_valid_id_ex) begin
      sim_data_request(32'(u_soc.u_host.u_core.pc_id_ex),
                       address[63:32] == '0 ? address[31:0] : '1, 1'b0);
    end
  end

endmodule
