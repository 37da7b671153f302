// Every input of the sampler, the recoder and a multiplier. It checks the last two itself, and
// prints each point at which the sampler's magnitude changes.
module arithmetic_tb;
  import xpqc_frodo_pkg::*;

  logic clk = 1'b0;
  logic negate, out_of_range;
  level_e level;
  entry_t random, sample, entry, addend, a, sum;
  secret_t secret;

  xpqc_frodo_sampler u_sampler (
      .clk_i   (clk),
      .wipe_i  (1'b0),
      .level_i (level),
      .random_i(random),
      .sample_o(sample)
  );

  xpqc_frodo_digits u_digits (
      .entry_i       (entry),
      .negate_i      (negate),
      .secret_o      (secret),
      .out_of_range_o(out_of_range)
  );

  xpqc_frodo_mac u_mac (
      .addend_i(addend),
      .a_i     (a),
      .five_a_i(entry_t'(5 * a)),
      .secret_i(secret),
      .sum_o   (sum)
  );

  initial begin
    for (int l = 0; l < 3; l++) begin
      automatic entry_t magnitude = 0;
      level = level_e'(l);
      for (int r = 0; r < 2 ** 16; r++) begin
        random = entry_t'(r);
        repeat (8) #1 clk = !clk;
        if (r % 2 == 1 && sample != -magnitude) $fatal(1, "the sign of sample %0d", r);
        if (r % 2 == 0 && sample != magnitude) begin
          $display("step %0d %0d %0d", dimension(level), r / 2, sample);
          magnitude = sample;
        end
      end
    end

    for (int value = -(2 ** 15); value < 2 ** 15; value++) begin
      entry = entry_t'(value);
      #1 if (out_of_range != (value < -12 || value > 12)) $fatal(1, "the range of %0d", value);
      for (int i = 0; i < 2 ** 17 && !out_of_range; i++) begin
        {negate, a} = 17'(i);
        addend = entry_t'($urandom);
        #1 if (sum != addend + (negate ? -a : a) * entry) $fatal(1, "%0d * %0d", a, value);
      end
    end
    $display("all products are right");
    $finish;
  end

endmodule
