// ML-DSA's rounding and range checks against the definitions of FIPS 204, on the device.
//
// Each check returns 0, or the line at which a kernel disagreed. `lowered` asks for coefficients in
// (-q, 0] in place of [0, q), which the inverse NTT of a stock core may also give.
#include "common/memory.h"
#include "mldsa/mldsa.h"

enum { N = XPQC_MLDSA_N, Q = XPQC_MLDSA_Q };

#define EXPECT(condition) \
  do {                    \
    if (!(condition)) {   \
      return __LINE__;    \
    }                     \
  } while (0)

int check_rounding(const xpqc_signer *signer, int32_t reach, int32_t lowered);
int check_bounds(const xpqc_signer *signer, int32_t lowered);

static const xpqc_mldsa_parameters *p;
static const xpqc_mldsa_signing_kernels *kernels;
static int32_t lowering;
static xpqc_mldsa_poly a, b, w[2];
static _Alignas(8) uint8_t bytes[2][1024];

static void begin(const xpqc_signer *signer, int32_t lowered) {
  p = signer->verifier->parameters;
  kernels = xpqc_mldsa_kernels_of(signer);
  lowering = lowered ? Q : 0;
}

static int32_t mod_q(int32_t x) {
  return (x % Q + Q) % Q;
}

static int32_t transformed(int32_t x) {
  return mod_q(x) == 0 ? 0 : mod_q(x) - lowering;
}

// Within [-most, most], and at either end a quarter of the time.
static int32_t noise(int32_t most) {
  static uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  const int32_t wide = (int32_t)((state >> 8) % (uint32_t)(4 * most + 1)) - 2 * most;
  return wide < -most ? -most : wide > most ? most : wide;
}

static int32_t field(const uint8_t *packed, size_t bits, size_t n) {
  return (int32_t)(xpqc_load_le32(packed + n * bits / 8) >> n * bits % 8 & ((1U << bits) - 1));
}

static void fill_fields(uint8_t *packed, size_t bits, int32_t usual, size_t n, int32_t special) {
  xpqc_wipe(packed, XPQC_MLDSA_PACKED_BYTES(bits));
  for (size_t i = 0; i < N; i++) {
    uint8_t *at = packed + i * bits / 8;
    xpqc_store_le32(at, xpqc_load_le32(at) | (uint32_t)(i == n ? special : usual) << i * bits % 8);
  }
}

typedef struct {
  int32_t high;
  int32_t low;
} parts;

// Algorithm 36.
static parts decompose(int32_t r) {
  r = mod_q(r);
  int32_t r0 = r % (2 * p->gamma2);
  r0 -= r0 > p->gamma2 ? 2 * p->gamma2 : 0;
  return r - r0 == Q - 1 ? (parts){0, r0 - 1} : (parts){(r - r0) / (2 * p->gamma2), r0};
}

static void count_from(int32_t first) {
  for (int32_t n = 0; n < N; n++) {
    a.coefficients[n] = transformed(first + n);
  }
}

// Puts a product c s into one half of b[n], and returns the noise that it puts into the other.
static int32_t set_pair(size_t n, unsigned half, int32_t product) {
  const int32_t other = noise(p->beta);
  b.coefficients[n] = transformed(half ? other + 1024 * product : product + 1024 * other);
  return other;
}

static int check_power2round(int32_t first) {
  for (int32_t n = 0; n < N; n++) {
    b.coefficients[n] = noise(4);
    a.coefficients[n] = transformed(first + n - b.coefficients[n]);
  }
  xpqc_mldsa_pack_t(bytes[1], bytes[0], &a, &b);
  for (int32_t n = 0; n < N; n++) {
    const int32_t t0 = 4096 - field(bytes[0], 13, (size_t)n);
    EXPECT(field(bytes[1], 10, (size_t)n) * 8192 + t0 == mod_q(first + n));
  }
  return 0;
}

// Algorithm 40, with a hint at every position of one parity.
static int check_use_hint(int32_t first, int32_t parity) {
  xpqc_mldsa_parameters many_hints = *p;
  many_hints.omega = N / 2;
  for (int32_t i = 0; i < N / 2; i++) {
    bytes[1][i] = (uint8_t)(2 * i + parity);
  }
  bytes[1][N / 2] = N / 2;
  count_from(first);
  xpqc_mldsa_use_hints(&many_hints, &a, bytes[1], 0);
  p->pack_high_bits(bytes[0], &a);

  const int32_t m = (Q - 1) / (2 * p->gamma2);
  for (int32_t n = 0; n < N; n++) {
    const parts r = decompose(first + n);
    const int32_t step = n % 2 != parity ? 0 : r.low > 0 ? 1 : m - 1;
    EXPECT(field(bytes[0], p->w1_bytes * 8 / N, (size_t)n) == (r.high + step) % m);
  }
  return 0;
}

// Runs find_phases so that w - c s2 is r[] in w[half] and 0 in the other, and gives its verdict.
static bool find_phases_of(const int32_t r[N], unsigned half) {
  for (size_t n = 0; n < N; n++) {
    const int32_t product = noise(p->beta);
    w[half].coefficients[n] = transformed(r[n] + product);
    w[1 - half].coefficients[n] = transformed(set_pair(n, half, product));
  }
  return kernels->find_phases(w, &b, p->beta);
}

static bool low_bits_pass(int32_t r) {
  const int32_t low = decompose(r).low;
  return (low < 0 ? -low : low) < p->gamma2 - p->beta;
}

// The values that pass are tried together. Of the others, those next to one that passes are each
// tried alone.
static int check_low_bits_and_hints(int32_t first) {
  static int32_t r[N];
  const unsigned half = (uint32_t)noise(1 << 16) / 2 % 2;
  for (int32_t n = 0; n < N; n++) {
    r[n] = low_bits_pass(first + n) ? first + n : 0;
  }
  for (int32_t n = 0; n < N; n++) {
    const int32_t x = first + n;
    if (r[n] != x && (low_bits_pass(x - 1) || low_bits_pass(x + 1) || x % p->gamma2 == 0)) {
      r[n] = x;
      EXPECT(!find_phases_of(r, half));
      r[n] = 0;
    }
  }
  EXPECT(find_phases_of(r, half));

  // The sums r + c t0 now sweep the range.
  const int32_t reachable = (int32_t)p->tau * 4096;
  const int32_t most = reachable < p->gamma2 ? reachable : p->gamma2 - 1;
  static int32_t c_t0[N];
  for (int32_t n = 0; n < N; n++) {
    do {
      c_t0[n] = noise(most);
      r[n] = first + n - c_t0[n];
    } while (!low_bits_pass(r[n]));
  }
  EXPECT(find_phases_of(r, half));
  for (size_t n = 0; n < N; n++) {
    b.coefficients[n] = transformed(c_t0[n]);
  }
  xpqc_mldsa_hints hints;
  EXPECT(kernels->make_hints(&hints, &w[half], &b, p->beta));
  for (int32_t n = 0; n < N; n++) {
    const bool differ = decompose(r[n]).high != decompose(first + n).high;
    EXPECT((hints.words[n / 32] >> n % 32 & 1) == differ);
  }
  return 0;
}

// Takes the values within `reach` of each multiple of gamma2.
int check_rounding(const xpqc_signer *signer, int32_t reach, int32_t lowered) {
  begin(signer, lowered);
  int line = 0;
  for (int32_t centre = 0; centre < Q; centre += p->gamma2) {
    for (int32_t first = centre - reach; first < centre + reach && line == 0; first += N) {
      line = check_power2round(first);
      line = line ? line : check_use_hint(first, 0);
      line = line ? line : check_use_hint(first, 1);
      line = line ? line : check_low_bits_and_hints(first);
    }
  }
  return line;
}

static int check_z(size_t n, int32_t z, unsigned half) {
  const size_t bits = p->z_bytes * 8 / N;
  const int32_t bound = p->gamma1 - p->beta;
  const bool passes = -bound < z && z < bound;
  fill_fields(bytes[0], bits, p->gamma1, n, p->gamma1 - z);
  EXPECT(p->unpack_z(&a, bytes[0], bound) == passes);
  EXPECT(mod_q(a.coefficients[n]) == mod_q(z));

  const int32_t product = z < 0 ? -p->beta : p->beta;
  for (size_t i = 0; i < N; i++) {
    set_pair(i, half, i == n ? product : 0);
  }
  a.coefficients[n] -= product;
  EXPECT(xpqc_mldsa_add_product(&a, &b, half, bound) == passes);
  kernels->pack_z(bytes[1], &a);
  EXPECT(!passes || field(bytes[1], bits, n) == p->gamma1 - z);
  return 0;
}

static int check_secret(size_t n, int32_t packed, size_t half) {
  const size_t bits = p->secret_bytes * 8 / N;
  const int32_t eta = p->beta / (int32_t)p->tau;
  fill_fields(bytes[half], bits, 2 * eta, n, packed);
  fill_fields(bytes[1 - half], bits, 0, n, 2 * eta);
  EXPECT(kernels->unpack_pair(&a, bytes[0], bytes[1]) == (packed <= 2 * eta));
  return 0;
}

static int check_c_t0(size_t n, int32_t c_t0) {
  xpqc_mldsa_hints hints;
  xpqc_wipe(w, sizeof w);
  xpqc_wipe(&b, sizeof b);
  EXPECT(kernels->find_phases(w, &b, p->beta));
  b.coefficients[n] = transformed(c_t0);
  EXPECT(kernels->make_hints(&hints, w, &b, p->beta) == (-p->gamma2 < c_t0 && c_t0 < p->gamma2));
  return 0;
}

// A candidate of q stops both kernels at its group. One of q - 1 does not, whatever its bit 23.
static int check_candidate(size_t n, int32_t candidate, int32_t ignored_bit) {
  fill_fields(bytes[0], 24, 0x7F0000, n, candidate | ignored_bit << 23);
  xpqc_wipe(&b, sizeof b);
  const size_t added = xpqc_mldsa_add_candidates(&b, bytes[0], 0, &b);
  const size_t stored = xpqc_mldsa_store_candidates(&a, bytes[0], 0, NULL);
  if (candidate < Q) {
    EXPECT(added == N && stored == N && a.coefficients[n] == candidate);
  } else {
    EXPECT(added <= n && n < added + 16 && stored <= n && n < stored + 16);
  }
  return 0;
}

// Puts a value just inside and just outside each bound at each position.
int check_bounds(const xpqc_signer *signer, int32_t lowered) {
  begin(signer, lowered);
  int line = 0;
  for (size_t n = 0; n < N && line == 0; n++) {
    for (int32_t i = 0; i < 4 && line == 0; i++) {
      const int32_t sign = i / 2 ? -1 : 1;
      const int32_t inside = i % 2;
      const int32_t largest = 2 * p->beta / (int32_t)p->tau;
      const int32_t excess = inside ? 0 : 1 + (int32_t)n / 2 % (largest - 1);
      line = check_z(n, sign * (p->gamma1 - p->beta - inside), n / 2 % 2);
      line = line ? line : check_secret(n, largest + excess, (size_t)i / 2);
      line = line ? line : check_candidate(n, Q - inside, i / 2);
      if (line == 0 && (int32_t)p->tau * 4096 >= p->gamma2) {
        line = check_c_t0(n, sign * (p->gamma2 - inside));
      }
    }
  }
  return line;
}
