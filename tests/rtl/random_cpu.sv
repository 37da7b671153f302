// A CPU that plays a trace of instructions to an adapter, using every freedom of CV-X-IF at random,
// and checks each answer against the trace. It prints "N results" at the end of a good run.
//
// +trace=FILE holds one record a line. +hurried turns every freedom off, to measure throughput.
// verilator lint_off PROCASSINIT
// A test bench needs no reset.
module random_cpu #(
    parameter int Version      = 0,  // 0: the draft. 1: 1.0.0. 2: 1.0.0 with split registers.
    parameter int Xlen         = 32,
    parameter int SpongeRounds = 0,
    parameter bit Lattice      = 1'b1,
    parameter bit Sha2         = 1'b1,
    parameter bit Hqc          = 1'b1,
    parameter bit Aes          = 1'b1
);

  localparam int Patience = 5000;  // Cycles with no progress.

  typedef logic [2:0] id_t;

  typedef struct packed {
    logic [1:0]       padding;
    logic             doomed;    // On a wrong path: it will be killed.
    logic             legal;
    logic             writes;
    logic [2:0]       reads;
    logic [31:0]      word;
    logic [2:0][63:0] rs;
    logic [63:0]      expected;
  } record_t;

  logic clk = 1'b0;
  logic rst_n = 1'b0;
  initial forever #1 clk = !clk;
  initial #6 rst_n = 1'b1;

  logic issue_valid = 1'b0, register_valid = 1'b0, result_ready = 1'b0;
  logic verdict_valid = 1'b0, judge_at_issue = 1'b0, commit_kill;
  logic issue_ready, accept, writeback, register_ready, commit_valid, result_valid, result_we;
  id_t issue_id, register_id, commit_id, result_id;
  logic [31:0] instr;
  logic [2:0] rs_valid, register_read;
  logic [2:0][Xlen-1:0] rs;
  logic [Xlen-1:0] result_data;
  logic [4:0] result_rd;

  // In the draft, as on CVA6, a verdict at issue does not wait to see issue_ready.
  assign commit_valid = verdict_valid ||
      (judge_at_issue && issue_valid && (Version == 0 || issue_ready));

  any_adapter #(
      .Version(Version),
      .Xlen(Xlen),
      .SpongeRounds(SpongeRounds),
      .Lattice(Lattice),
      .Sha2(Sha2),
      .Hqc(Hqc),
      .Aes(Aes)
  ) u_adapter (.*);

  // What the CPU knows. Its books are variables, and only the wires above use `<=`.
  // verilator lint_off BLKSEQ

  record_t trace[$];
  record_t by_id[8];
  id_t unjudged[$];  // Oldest first.
  logic [7:0] in_flight = '0, committed = '0, lacks_operands = '0;
  logic [Xlen+8:0] offered_result;
  logic result_held = 1'b0, hurried;
  int results = 0, cycles = 0, last_progress = 0;

  function automatic logic chance(int percent);
    return !hurried && $urandom_range(99) < percent;
  endfunction

  function automatic void check(logic holds, string rule, id_t id);
    if (holds) return;
    $fatal(1, "error: %s: cycle %0d, record %h, result %h", rule, cycles, by_id[id], result_data);
  endfunction

  function automatic void settle(id_t id, logic kill);
    committed[id] = !kill && by_id[id].legal;
    in_flight[id] = committed[id];
    lacks_operands[id] &= committed[id];
  endfunction

  function automatic void observe_issue();
    by_id[issue_id] = trace.pop_front();
    check(accept == by_id[issue_id].legal, "wrong accept", issue_id);
    check(writeback == (accept && by_id[issue_id].writes), "wrong writeback", issue_id);
    if (Version != 0) begin
      check(register_read == (accept ? by_id[issue_id].reads : '0), "wrong reads", issue_id);
      check(register_ready, "register_ready is low", issue_id);
    end
    if (Version != 2 && accept) begin
      check((by_id[issue_id].reads & ~rs_valid) == '0, "took invalid operands", issue_id);
    end
    in_flight[issue_id] = 1'b1;
    lacks_operands[issue_id] = Version == 2 && register_read != '0;
    unjudged.push_back(issue_id);
    last_progress = cycles;
  endfunction

  // In the draft a verdict is always on the oldest, and covers only that.
  function automatic void observe_verdict();
    int named[$] = unjudged.find_first_index(id) with (id == commit_id);
    if (named.size() == 0) return;
    if (commit_kill && Version != 0) begin
      while (unjudged.size() > named[0]) settle(unjudged.pop_back(), 1'b1);
    end else begin
      repeat (named[0] + 1) settle(unjudged.pop_front(), commit_kill);
    end
  endfunction

  function automatic void observe_result();
    logic [Xlen+8:0] result = {result_id, result_rd, result_we, result_data};
    check(!result_held || (result_valid && result == offered_result), "result changed", result_id);
    {result_held, offered_result} = {result_valid && !result_ready, result};
    if (!result_valid) return;
    check(committed[result_id], "result of no committed instruction", result_id);
    check(result_we == by_id[result_id].writes, "wrong we", result_id);
    check(result_rd == by_id[result_id].word[11:7], "wrong rd", result_id);
    check(result_data == Xlen'(by_id[result_id].expected), "wrong data", result_id);
    if (result_ready) begin
      {in_flight[result_id], committed[result_id]} = '0;
      results++;
    end
  endfunction

  // Operands that are not valid are noise.
  function automatic void drive_operands(logic [2:0][63:0] values, logic [2:0] valid);
    rs_valid <= valid;
    for (int r = 0; r < 3; r++) rs[r] <= Xlen'(valid[r] ? values[r] : {$urandom, $urandom});
  endfunction

  function automatic id_t any_id_of(logic [7:0] ids);
    id_t id = id_t'($urandom);
    repeat (7) if (!ids[id]) id++;
    return id;
  endfunction

  function automatic void drive();
    id_t id = any_id_of(~in_flight);  // A new id withdraws a request that was not taken.
    logic on_wrong_path = Version != 0 && unjudged.size() > 0 && by_id[unjudged[$]].doomed;
    logic offers = trace.size() > 0 && !in_flight[id] && !chance(20) &&
        (trace[0].doomed || !on_wrong_path);

    if (issue_valid && !issue_ready && chance(70)) id = issue_id;
    issue_valid <= offers;
    issue_id <= id;
    instr <= offers ? trace[0].word : $urandom;
    result_ready <= !chance(30);

    if (Version != 2) begin
      {register_valid, register_id} <= {offers, id};
      drive_operands(trace[0].rs, {!chance(10), !chance(10), !chance(10)});
    end else if (lacks_operands != '0 && !chance(40)) begin
      id_t late = any_id_of(lacks_operands);
      {register_valid, register_id} <= {1'b1, late};
      drive_operands(by_id[late].rs, by_id[late].reads);
    end else begin
      // Operands in the cycle of the issue. They count for nothing if that is not taken.
      {register_valid, register_id} <= {offers && !chance(60), id};
      drive_operands(trace[0].rs, trace[0].reads);
    end

    {verdict_valid, judge_at_issue} <= '0;
    if (offers && (Version == 0 ? unjudged.size() == 0 : !on_wrong_path) && !chance(75)) begin
      {judge_at_issue, commit_id, commit_kill} <= {1'b1, id, trace[0].doomed};
    end
    if (unjudged.size() > 0 && !chance(50)) begin
      int pick = Version == 0 ? 0 : $urandom_range(unjudged.size() - 1);
      {verdict_valid, judge_at_issue} <= 2'b10;
      {commit_id, commit_kill} <= {unjudged[pick], by_id[unjudged[pick]].doomed};
      // This kill would cover an instruction that is issued with it.
      if (Version != 0 && by_id[unjudged[pick]].doomed && !trace[0].doomed) issue_valid <= 1'b0;
    end else if (chance(10)) begin
      // A verdict on an id that is not in flight, or a second one.
      id_t stray = any_id_of(~in_flight | committed);
      if (stray != id && (!in_flight[stray] || committed[stray])) begin
        {verdict_valid, judge_at_issue, commit_id, commit_kill} <= {2'b10, stray, chance(50)};
      end
    end
  endfunction

  initial begin
    string path;
    int file;
    record_t record;
    hurried = $test$plusargs("hurried");
    if (!$value$plusargs("trace=%s", path)) $fatal(1, "no +trace");
    file = $fopen(path, "r");
    while ($fscanf(file, "%h", record) == 1) trace.push_back(record);
  end

  // The adapters reset asynchronously, and this model only waits for them.
  // verilator lint_off SYNCASYNCNET
  always @(posedge clk) begin
    if (rst_n) begin
      cycles++;
      if (issue_valid && issue_ready) observe_issue();
      if (Version == 2 && register_valid) lacks_operands[register_id] = 1'b0;
      if (commit_valid) observe_verdict();
      observe_result();
      drive();
      check(cycles < last_progress + Patience, "no progress", issue_id);
      if (trace.size() == 0 && in_flight == '0) begin
        $display("%0d results in %0d cycles", results, cycles);
        $finish;
      end
    end
  end

endmodule
