// Tells the harness what the CV32E40X is doing.
module xpqc_sim_probe
  import xpqc_sim_pkg::*;
(
    input logic clk_i
);

  always_ff @(posedge clk_i) begin
    if (u_soc.u_host.u_core.wb_valid && u_soc.u_host.u_core.last_op_wb) begin
      sim_retire(u_soc.u_host.u_core.ex_wb_pipe.pc,
                 u_soc.u_host.u_core.cs_registers_i.mstatus_q.mie);
    end
    if (u_soc.u_host.u_core.lsu_valid_ex) begin
      sim_data_request(u_soc.u_host.u_core.id_ex_pipe.pc,
                       u_soc.u_host.u_core.load_store_unit_i.trans.addr,
                       u_soc.u_host.u_core.load_store_unit_i.misaligned_access);
    end
  end

endmodule
