// The functions of main.cc.
package xpqc_sim_pkg;

  // Two bits for each port: withhold the grant, and withhold the response.
  import "DPI-C" function byte unsigned sim_bus_waits();

  // Returns 1 for a bus error.
  import "DPI-C" function bit sim_access(
    input int unsigned address,
    input int unsigned bytes,
    input int unsigned write_enables,
    input bit takes_errors,
    input longint unsigned wdata,
    output longint unsigned rdata
  );

  import "DPI-C" function void sim_retire(
    input int unsigned pc,
    input bit interrupts_on
  );

  import "DPI-C" function void sim_data_request(
    input int unsigned pc,
    input int unsigned address,
    input bit misaligned
  );

endpackage
