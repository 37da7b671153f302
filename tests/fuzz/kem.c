// Fuzzes <xpqc/kem.h> with edits of a valid exchange. SETS lists the descriptors.
#include <xpqc/frodokem.h>
#include <xpqc/hqc.h>
#include <xpqc/mlkem.h>

#include "fuzz.h"

static const xpqc_kem *const sets[] = {SETS};
const size_t set_count = COUNT(sets);

typedef struct {
  const xpqc_kem *kem;
  buffer key_seed, public_key, secret_key;
  buffer encaps_seed, ciphertext, shared_secret;
  buffer work;
} exchange;

static void encapsulate(const exchange *e) {
  REQUIRE(xpqc_kem_encaps_seeded(e->kem, ARGUMENT(e->ciphertext), ARGUMENT(e->shared_secret),
                                 ARGUMENT(e->public_key), ARGUMENT(e->encaps_seed),
                                 ARGUMENT(e->work)) == XPQC_OK);
}

static void require_agreement(const exchange *e) {
  const buffer secret = fresh(e->shared_secret.len);
  REQUIRE(xpqc_kem_decaps(e->kem, ARGUMENT(secret), ARGUMENT(e->ciphertext),
                          ARGUMENT(e->secret_key), ARGUMENT(e->work)) == XPQC_OK);
  REQUIRE(equal(secret, e->shared_secret));
}

static exchange valid_exchange(const xpqc_kem *kem) {
  const exchange e = {kem,
                      lasting(kem->keygen_seed_bytes),
                      lasting(kem->public_key_bytes),
                      lasting(kem->secret_key_bytes),
                      lasting(kem->encaps_seed_bytes),
                      lasting(kem->ciphertext_bytes),
                      lasting(kem->shared_secret_bytes),
                      lasting(kem->workspace_bytes)};
  REQUIRE(xpqc_kem_keygen_seeded(kem, ARGUMENT(e.public_key), ARGUMENT(e.secret_key),
                                 ARGUMENT(e.key_seed), ARGUMENT(e.work)) == XPQC_OK);
  encapsulate(&e);
  return e;
}

static void try_keygen(const exchange *valid, const xpqc_kem *kem, buffer work) {
  const buffer seed = edited(valid->key_seed);
  exchange e = *valid;
  e.public_key = output(e.public_key.len);
  e.secret_key = output(e.secret_key.len);
  xpqc_status status;
  if (choose(2)) {
    status = xpqc_kem_keygen(kem, ARGUMENT(e.public_key), ARGUMENT(e.secret_key), generator(seed),
                             ARGUMENT(work));
  } else {
    const buffer given = input(seed);
    status = xpqc_kem_keygen_seeded(kem, ARGUMENT(e.public_key), ARGUMENT(e.secret_key),
                                    ARGUMENT(given), ARGUMENT(work));
  }
  if (succeeded(status, XPQC_OK)) {
    REQUIRE(equal(e.secret_key, valid->secret_key) == equal(seed, valid->key_seed));
    e.ciphertext = fresh(e.ciphertext.len);
    e.shared_secret = fresh(e.shared_secret.len);
    encapsulate(&e);
    require_agreement(&e);
  }
}

static void try_encaps(const exchange *valid, const xpqc_kem *kem, buffer work) {
  const buffer key = edited(valid->public_key);
  const buffer seed = edited(valid->encaps_seed);
  const bool same_key = equal(key, valid->public_key);
  const buffer given_key = input(key);
  exchange e = *valid;
  e.ciphertext = output(e.ciphertext.len);
  e.shared_secret = output(e.shared_secret.len);
  xpqc_status status;
  if (choose(2)) {
    status = xpqc_kem_encaps(kem, ARGUMENT(e.ciphertext), ARGUMENT(e.shared_secret),
                             ARGUMENT(given_key), generator(seed), ARGUMENT(work));
  } else {
    const buffer given = input(seed);
    status = xpqc_kem_encaps_seeded(kem, ARGUMENT(e.ciphertext), ARGUMENT(e.shared_secret),
                                    ARGUMENT(given_key), ARGUMENT(given), ARGUMENT(work));
  }
  if (succeeded(status, same_key ? XPQC_OK : XPQC_BAD_KEY)) {
    REQUIRE(!is_blank(key));
    const bool same = same_key && equal(seed, valid->encaps_seed);
    REQUIRE(equal(e.shared_secret, valid->shared_secret) == same);
    if (same_key) {
      require_agreement(&e);
    }
  }
}

static void try_decaps(const exchange *valid, const xpqc_kem *kem, buffer work) {
  const buffer ciphertext = edited(valid->ciphertext);
  const buffer key = edited(valid->secret_key);
  const bool same_key = equal(key, valid->secret_key);
  const buffer given_ciphertext = input(ciphertext);
  const buffer given_key = input(key);
  const buffer secret = output(valid->shared_secret.len);
  const xpqc_status status = xpqc_kem_decaps(kem, ARGUMENT(secret), ARGUMENT(given_ciphertext),
                                             ARGUMENT(given_key), ARGUMENT(work));
  if (succeeded(status, same_key ? XPQC_OK : XPQC_BAD_KEY)) {
    REQUIRE(!is_blank(key));
    REQUIRE(!same_key ||
            equal(secret, valid->shared_secret) == equal(ciphertext, valid->ciphertext));
  }
}

void try_set(size_t index) {
  static exchange valid[COUNT(sets)];
  static void (*const trials[])(const exchange *, const xpqc_kem *, buffer) = {
      try_decaps, try_encaps, try_keygen};
  const xpqc_kem *kem = sets[index];
  if (valid[index].kem == nullptr) {
    valid[index] = valid_exchange(kem);
  }
  const size_t trial = choose(COUNT(trials));
  const buffer work = workspace(kem->workspace_bytes, kem->workspace_bytes + 8);
  trials[trial](&valid[index], pointer(kem), work);
}
