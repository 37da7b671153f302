// The noise sampler: counts the entries of the distribution's table that lie below a random number.
// It is a binary search, unrolled into a pipeline with a stage for each bit of the count.
module xpqc_frodo_sampler
  import xpqc_frodo_pkg::*;
(
    input  logic   clk_i,
    input  logic   wipe_i,
    input  level_e level_i,
    input  entry_t random_i,
    output entry_t sample_o   // Four cycles later, in two's complement.
);

  localparam int Stages = 4;

  typedef logic [14:0] threshold_t;
  localparam threshold_t Never = '1;

  // The standard's tables, filled up with a value that no t exceeds.
  localparam threshold_t Tables[3][2**Stages] = '{
    '{4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766,
      Never, Never, Never, Never},
    '{5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766,
      Never, Never, Never, Never, Never, Never},
    '{9142, 23462, 30338, 32361, 32725, 32765,
      Never, Never, Never, Never, Never, Never, Never, Never, Never, Never}
  };

  entry_t [Stages:0] random;
  logic [Stages:0][Stages-1:0] count;

  assign random[0] = random_i;
  assign count[0]  = '0;

  for (genvar stage = 0; stage < Stages; stage++) begin : gen_stage
    localparam logic [Stages-1:0] Weight = 2 ** (Stages - 1 - stage);

    threshold_t threshold;
    logic at_most;
    threshold_t unused_difference;
    entry_t random_q;
    logic [Stages-1:0] count_q;

    always_comb begin
      threshold = Tables[2][count[stage]|Weight-1];
      if (level_i == Level976) threshold = Tables[1][count[stage]|Weight-1];
      if (level_i == Level640) threshold = Tables[0][count[stage]|Weight-1];
    end

    // The borrow of t - threshold - 1.
    logic unused_low_bit;
    assign {at_most, unused_difference, unused_low_bit} =
        {1'b0, random[stage][15:1], 1'b0} - {1'b0, threshold, 1'b1};

    always_ff @(posedge clk_i) begin
      random_q <= wipe_i ? '0 : random[stage];
      count_q  <= wipe_i ? '0 : count[stage] | (at_most ? '0 : Weight);
    end

    assign random[stage+1] = random_q;
    assign count[stage+1]  = count_q;
  end

  logic signed [Stages:0] magnitude, sample;
  logic unused_random;

  assign magnitude = {1'b0, count[Stages]};
  assign sample = random[Stages][0] ? -magnitude : magnitude;
  assign sample_o = entry_t'(sample);
  assign unused_random = ^random[Stages][15:1];

endmodule
