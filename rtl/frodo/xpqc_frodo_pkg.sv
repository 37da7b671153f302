// The commands, instructions and parameter sets of the FrodoKEM processor.
package xpqc_frodo_pkg;

  // ---- Commands ----

  typedef enum logic [1:0] {
    OperationNone,
    OperationKeygen,
    OperationEncaps,
    OperationDecaps
  } operation_e;

  typedef enum logic [1:0] {
    Level640,
    Level976,
    Level1344,
    LevelNone
  } level_e;

  typedef struct packed {
    logic       ephemeral;
    level_e     level;
    operation_e operation;
  } command_t;

  typedef enum logic [2:0] {
    ErrorNone,
    ErrorCommand,
    ErrorBus,
    ErrorAborted,
    ErrorKey
  } error_e;

  // The host's buffers, in the order of their address registers.
  typedef enum logic [2:0] {
    BufferPublicKey,
    BufferSecretKey,
    BufferCiphertext,
    BufferSharedSecret,
    BufferSeed
  } buffer_e;

  // ---- Data ----

  typedef logic [31:0] word_t;
  typedef logic [15:0] entry_t;  // Modulo 2^16. Where q = 2^15, packing and decoding drop bit 15.
  typedef entry_t [1:0] pair_t;  // Two neighbours in a row: what a stream carries in a cycle.

  localparam int ShortSide = 8;  // Of every matrix but A.
  localparam int Columns = 4;  // Entries in a Keccak lane, and columns in a line of memory.

  // A digit from -2 to 2.
  typedef struct packed {
    logic positive;
    logic two;
    logic one;
  } digit_t;

  // A secret entry from -12 to 12, as 5 * fives + ones.
  typedef struct packed {
    digit_t fives;
    digit_t ones;
  } secret_t;

  // Each memory has 512 lines. A line of a matrix memory is four columns of an 8 x n matrix, in
  // slices of one pair: slice 8h + k holds columns 2h and 2h + 1 of row k.
  typedef logic [8:0] address_t;
  localparam int Slices = 2 * ShortSide;
  localparam address_t SquareAddress = 384;  // The 8 x 8 matrix, past the 336 lines of n = 1344.

  // ---- Instructions ----

  typedef enum logic [1:0] {
    SourceBus,
    SourceScratch,
    SourceHash,
    SourceQueue     // What the emitter has produced.
  } source_e;

  // How a move turns words into pairs of entries.
  typedef enum logic [1:0] {
    ConvertNone,
    ConvertSample,
    ConvertUnpack,
    ConvertEncode
  } convert_e;

  typedef enum logic [1:0] {
    HashContinue,
    HashPlain,     // Starts a message.
    HashPrefixed,  // Starts a message with one byte of prefix.
    HashRows       // Starts the messages le16(i) || input, for i = 0, 1, 2 and so on.
  } hash_mode_e;

  // Streams words from one source to any set of sinks. The bus and the scratch memory each serve as
  // the source or as a sink, never as both.
  typedef struct packed {
    source_e     source;
    convert_e    convert;
    logic        to_bus;
    logic        to_scratch;
    logic        to_hash;
    logic        compare;      // With the queue. A difference sets the mismatch flag.
    hash_mode_e  hash_mode;
    logic        hash_128;     // SHAKE128 rather than SHAKE256.
    logic        hash_finish;
    buffer_e     buffer;
    logic [13:0] offset;       // In words from the buffer's start, or the hash's prefix byte.
    logic [12:0] last;         // The number of words, less one.
    logic [2:0]  slot;         // Of 16 words, in the scratch memory.
    logic        select;       // The mismatch flag picks between the even slot and the next.
  } move_t;

  // X is the matrix that streams in, S the secret memory and M the accumulator memory.
  typedef enum logic [2:0] {
    MatrixSecret,         // S = X
    MatrixNegatedSecret,  // S = -X
    MatrixStore,          // M = X
    MatrixAdd,            // M += X
    MatrixSecretTimes,    // M += S X
    MatrixTimesSecret     // totals = X S^T, a few rows at a time
  } matrix_op_e;

  typedef struct packed {
    matrix_op_e op;
    logic       expand;  // X is A, from the hash unit, rather than what a move sends.
    logic       square;  // M is the 8 x 8 matrix.
  } matrix_t;

  // Sends M to the queue, packed.
  typedef struct packed {
    logic square;
    logic add_totals;
    logic decode;      // Instead of packing.
  } emit_t;

  typedef struct packed {
    logic emitter;
    logic matrix;
    logic mover;
  } units_t;

  // An instruction that starts no unit ends its program.
  typedef struct packed {
    units_t  waits;   // These units must be idle first. The others go on working.
    units_t  starts;
    move_t   move;
    matrix_t matrix;
    emit_t   emit;
  } instruction_t;

  // ---- Parameter sets ----

  typedef logic [10:0] dimension_t;

  // n
  function automatic int dimension(level_e level);
    return level == Level640 ? 640 : level == Level976 ? 976 : 1344;
  endfunction

  // n / divisor + addend, as a choice between three constants.
  function automatic dimension_t scaled_dimension(level_e level, int divisor, int addend);
    unique case (level)
      Level640: return dimension_t'(dimension(Level640) / divisor + addend);
      Level976: return dimension_t'(dimension(Level976) / divisor + addend);
      default:  return dimension_t'(dimension(Level1344) / divisor + addend);
    endcase
  endfunction

  localparam int BlockEntries = 84;  // In the 168 bytes of a block of SHAKE128.

  // The blocks that a row of A needs, less one.
  function automatic logic [3:0] last_block_of_row(level_e level);
    unique case (level)
      Level640: return 4'((dimension(Level640) - 1) / BlockEntries);
      Level976: return 4'((dimension(Level976) - 1) / BlockEntries);
      default:  return 4'((dimension(Level1344) - 1) / BlockEntries);
    endcase
  endfunction

  // D = 15 rather than 16.
  function automatic logic has_15_bits(level_e level);
    return level == Level640;
  endfunction

  // B - 1. A pair of entries carries 2B message bits, which move two at a time.
  function automatic logic [1:0] last_message_step(level_e level);
    return level == Level640 ? 2'd1 : level == Level976 ? 2'd2 : 2'd3;
  endfunction

endpackage
