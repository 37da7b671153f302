// Simulated annealing over the order of a loop's steps, for the fewest loads, stores and stalls.
// __main__.py writes the problem to stdin and reads one order a line from stdout.
//
// A step is a run of instructions, or adds a value to a sum whose terms may come in any order.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 256, MAX_OPS = 16, MAX_VALUES = 1024, MAX_SUMS = 10, MAX_REGISTERS = 32 };
enum { NONE = -1, SOURCES = 3, CLEAN_BONUS = 2, STAGES = 40, STAGES_A_REPORT = 5 };

typedef struct {
  int result;
  int sources[SOURCES];
} op;

typedef struct {
  int sum;  // NONE, or the sum that ops[0].sources[0] joins.
  int count;
  op ops[MAX_OPS];
} step;

static step steps[MAX_STEPS];
static int step_count, value_count, registers, terms_at_once, latency, sum_count;
static int sum_inputs[MAX_SUMS];  // The value that each sum is in the next iteration.
static int carried[MAX_VALUES];   // The same for every value, or NONE.
static int maker[MAX_VALUES];     // The step that computes a value, or NONE.
static bool needs[MAX_STEPS][MAX_STEPS];
static int exchanges[MAX_STEPS][MAX_STEPS];  // Each lets some steps take the places of others.
static int exchange_count;

// The instructions of one order, and where each value that they touch is read next.
static op code[MAX_VALUES];
static op next_use[MAX_VALUES];
static int first_use[MAX_VALUES];  // At the value plus 1, so that NONE has a place too.
static int length;

static void lay_out(const int *order) {
  op open[MAX_SUMS] = {0};
  int terms[MAX_SUMS] = {0};
  int fresh = value_count;
  length = 0;
  for (int i = 0; i < step_count; i++) {
    const step *s = &steps[order[i]];
    if (s->sum == NONE) {
      memcpy(code + length, s->ops, (size_t)s->count * sizeof(op));
      length += s->count;
      continue;
    }
    op *sum = &open[s->sum];
    sum->sources[terms[s->sum]++] = s->ops[0].sources[0];
    if (terms[s->sum] == terms_at_once) {
      sum->sources[2] = terms_at_once == SOURCES ? sum->sources[2] : NONE;
      sum->result = fresh;
      code[length++] = *sum;
      carried[fresh] = NONE;
      sum->sources[0] = fresh++;
      terms[s->sum] = 1;
    }
  }
  for (int i = 0; i < sum_count; i++) {
    carried[open[i].result] = sum_inputs[i];
  }

  int upcoming[MAX_VALUES];
  for (int i = length - 1; i >= 0; i--) {
    for (int j = 0; j < SOURCES; j++) {
      first_use[code[i].sources[j] + 1] = i;
    }
  }
  for (int v = 0; v < fresh; v++) {
    upcoming[v] = carried[v] == NONE ? NONE : length + first_use[carried[v] + 1];
  }
  for (int i = length - 1; i >= 0; i--) {
    next_use[i].result = upcoming[code[i].result];
    for (int j = 0; j < SOURCES && code[i].sources[j] != NONE; j++) {
      next_use[i].sources[j] = upcoming[code[i].sources[j]];
      upcoming[code[i].sources[j]] = i;
    }
  }
}

// The registers, as spill.py fills them.
typedef struct {
  int value[MAX_REGISTERS];
  int next[MAX_REGISTERS];
  int weight[MAX_REGISTERS];  // 1, or CLEAN_BONUS if the value is also in memory.
  int touched[MAX_REGISTERS];
} register_file;

static int take_register(register_file *file, int now, int *stores) {
  int furthest = 0;
  for (int r = 0; r < MAX_REGISTERS; r++) {
    const int if_free = 8 * MAX_VALUES - file->touched[r];
    const int if_taken = (file->next[r] - now) * file->weight[r];
    const int distance = file->value[r] == NONE ? if_free : if_taken;
    const int key = r < registers ? distance * MAX_REGISTERS + r : 0;
    furthest = key > furthest ? key : furthest;
  }
  const int victim = furthest % MAX_REGISTERS;
  *stores += file->value[victim] != NONE && file->weight[victim] == 1;
  return victim;
}

// Runs one iteration, and leaves `file` as the next one finds it.
static double iterate(register_file *file) {
  int where[MAX_VALUES];
  int made[MAX_REGISTERS];
  int transfers = 0;
  int stalls = 0;
  int held = 0;
  memset(where, 0, sizeof where);
  for (int r = 0; r < registers; r++) {
    made[r] = -latency;
    file->touched[r] -= length;
    if (file->value[r] != NONE) {
      where[file->value[r]] = r;
      file->next[r] = first_use[file->value[r] + 1];
    }
  }
  for (int i = 0; i < length; i++) {
    const int *sources = code[i].sources;
    bool waits = false;
    for (int j = 0; j < SOURCES && sources[j] != NONE; j++) {
      int r = where[sources[j]];
      if (file->value[r] != sources[j]) {
        r = where[sources[j]] = take_register(file, i, &transfers);
        file->value[r] = sources[j];
        file->weight[r] = CLEAN_BONUS;
        file->next[r] = i;
        made[r] = file->touched[r];  // The load can move up no further.
        transfers++;
      } else {
        held += i - file->touched[r];
      }
      waits |= i - made[r] < latency;
    }
    stalls += waits;
    for (int j = 0; j < SOURCES && sources[j] != NONE; j++) {
      const int r = where[sources[j]];
      file->next[r] = next_use[i].sources[j];
      file->value[r] = file->next[r] == NONE ? NONE : sources[j];
      file->touched[r] = i;
    }
    const int r = where[code[i].result] = take_register(file, i + 1, &transfers);
    file->value[r] = code[i].result;
    file->next[r] = next_use[i].result;
    file->weight[r] = 1;
    made[r] = file->touched[r] = i;
  }
  for (int r = 0; r < registers; r++) {
    file->value[r] = file->value[r] == NONE ? NONE : carried[file->value[r]];
  }
  // The scheduler hides most stalls. Shorter lives save nothing yet, but lead to orders that do.
  return transfers + stalls / 16.0 + 1.0 * held / length;
}

static double cost(const int *order) {
  register_file file = {0};
  memset(file.value, NONE, sizeof file.value);
  lay_out(order);
  iterate(&file);
  return iterate(&file);
}

// Moves a step, and with it every step on the way that must stay on its far side.
static void move_a_step(int *order) {
  const int direction = rand() % 2 ? 1 : -1;
  const int reach = 1 + rand() % (rand() % 4 ? 12 : step_count / 2);
  int at = rand() % step_count;
  int moving[MAX_STEPS] = {order[at]};
  int count = 1;
  for (int i = at + direction; i >= 0 && i < step_count && abs(i - at) - count < reach;
       i += direction) {
    bool tied = false;
    for (int j = 0; j < count; j++) {
      tied |= direction > 0 ? needs[order[i]][moving[j]] : needs[moving[j]][order[i]];
    }
    moving[count] = order[i];
    if (tied) {
      count++;
      continue;
    }
    order[i - direction * count] = moving[count];
    for (int j = 0; j < count; j++) {
      order[i - direction * (count - 1 - j)] = moving[j];
    }
  }
}

// Returns false if a step would then come before one that it needs.
static bool exchange_steps(int *order) {
  const int *exchange = exchanges[rand() % exchange_count];
  for (int i = 0; i < step_count; i++) {
    order[i] = exchange[order[i]];
    for (int j = 0; j < i; j++) {
      if (needs[order[j]][order[i]]) {
        return false;
      }
    }
  }
  return true;
}

static int number() {
  char word[16];
  if (scanf("%15s", word) != 1) {
    exit(EXIT_FAILURE);
  }
  return (int)strtol(word, nullptr, 10);
}

static void read_problem() {
  int *const sizes[] = {&registers,   &terms_at_once, &latency,
                        &value_count, &sum_count,     &step_count};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    *sizes[i] = number();
  }
  for (int v = 0; v < value_count; v++) {
    carried[v] = number();
    maker[v] = NONE;
  }
  for (int i = 0; i < sum_count; i++) {
    sum_inputs[i] = number();
  }
  for (int i = 0; i < step_count; i++) {
    steps[i].sum = number();
    steps[i].count = number();
    for (op *o = steps[i].ops; o < steps[i].ops + steps[i].count; o++) {
      o->result = number();
      if (o->result != NONE) {
        maker[o->result] = i;
      }
      for (int j = 0; j < SOURCES; j++) {
        o->sources[j] = number();
        if (o->sources[j] != NONE && maker[o->sources[j]] != NONE) {
          needs[i][maker[o->sources[j]]] = true;
        }
      }
    }
  }
  exchange_count = number();
  for (int i = 0; i < exchange_count * step_count; i++) {
    exchanges[i / step_count][i % step_count] = number();
  }
}

int main() {
  srand((unsigned)number());
  const int moves = number();
  const double hottest = number() / 100.0;
  const double coldest = hottest / 6;
  read_problem();

  int order[MAX_STEPS];
  for (int i = 0; i < step_count; i++) {
    order[i] = i;
  }
  double current = cost(order);
  for (int stage = 1; stage <= STAGES; stage++) {
    const double temperature = hottest * pow(coldest / hottest, (double)stage / STAGES);
    for (int i = 0; i < moves / STAGES; i++) {
      int tried[MAX_STEPS];
      memcpy(tried, order, sizeof order);
      if (rand() % 16 != 0) {
        move_a_step(tried);
      } else if (!exchange_steps(tried)) {
        continue;
      }
      const double tried_cost = cost(tried);
      if (tried_cost <= current - temperature * log((rand() + 1.0) / RAND_MAX)) {
        memcpy(order, tried, sizeof order);
        current = tried_cost;
      }
    }
    if (stage % STAGES_A_REPORT == 0) {
      printf("%.2f", current);
      for (int i = 0; i < step_count; i++) {
        printf(" %d", order[i]);
      }
      printf("\n");
    }
  }
  return 0;
}
