// SLH-DSA key generation and signing.
#include "common/blank.h"
#include "common/constant_time.h"
#include "common/memory.h"
#include "slhdsa/slhdsa.h"

// The four values of a secret key, in units of n bytes. The public key is the last two.
enum { SECRET_SEED, PRF_KEY, PUBLIC_SEED, PUBLIC_ROOT };

typedef struct {
  const xpqc_slhdsa_parameters *parameters;
  const xpqc_slhdsa_signing_kernels *kernels;
  xpqc_slhdsa_context *context;
  uint8_t *signature;  // What is still unwritten, or NULL in key generation.
  uint8_t *ends;       // Of chains, or the roots of FORS.
  uint8_t *stack;      // Of build_tree, which leaves the root at the bottom.
  uint32_t revealed;   // The leaf that signs in the tree being built.
  xpqc_slhdsa_workspace *workspace;
} signing;

static const xpqc_slhdsa_signing_family *signing_family_of(const xpqc_signer *signer) {
  return (const xpqc_slhdsa_signing_family *)signer->operations;
}

static void start(signing *s, const xpqc_signer *signer, uint8_t *signature,
                  const uint8_t *secret_key, xpqc_slhdsa_workspace *workspace) {
  s->parameters = xpqc_slhdsa_parameters_of(signer->verifier);
  const size_t n = s->parameters->n;
  s->kernels = signing_family_of(signer)->kernels;
  s->workspace = workspace;
  s->context = &workspace->context;
  s->signature = signature;
  s->ends = workspace->nodes;
  s->stack = workspace->nodes + XPQC_SLHDSA_CHAINS(n) * n;
  s->revealed = UINT32_MAX;
  xpqc_copy(s->context->secret_seed, secret_key + SECRET_SEED * n, n);
  xpqc_slhdsa_start(s->context, signer->verifier, secret_key + PUBLIC_SEED * n);
}

static void wipe_workspace(xpqc_slhdsa_workspace *workspace) {
  const size_t n = workspace->context.n;
  xpqc_wipe(workspace, sizeof *workspace + XPQC_SLHDSA_SIGN_NODES(n) * n);
}

static void put_nodes(signing *s, const uint8_t *nodes, size_t count) {
  const size_t len = count * s->parameters->n;
  xpqc_copy(s->signature, nodes, len);
  s->signature += len;
}

// Algorithm 6 for each leaf. The chains of the revealed one stop on the way to give its signature
// (algorithm 7), so that they are walked only once.
static void wots_leaves(signing *s, uint8_t *out, uint32_t first, size_t count) {
  xpqc_slhdsa_context *context = s->context;
  const size_t chains = XPQC_SLHDSA_CHAINS((size_t)context->n);
  const uint8_t *digits = s->workspace->digits;
  uint8_t *whole = s->workspace->last_digits;
  for (size_t i = 0; i < chains; i++) {
    whole[i] = XPQC_SLHDSA_CHAIN_STEPS;
  }
  for (uint32_t leaf = first; leaf < first + count; leaf++, out += context->n) {
    context->address.key_pair = leaf;
    s->kernels->begin_chains(context, s->ends, leaf == s->revealed ? digits : whole);
    if (leaf == s->revealed) {
      put_nodes(s, s->ends, chains);
      context->kernels->complete_chains(context, s->ends, s->ends, digits);
    }
    xpqc_slhdsa_compress_key(context, out, s->ends, chains, XPQC_SLHDSA_WOTS_PK);
  }
  context->address.key_pair = 0;
}

// Algorithms 9 and 15 without recursion: the tree over 2^height leaves from number `first` on.
// Each run of leaves is reduced level by level, and its root merges with those on the stack. On the
// way, the siblings of the revealed leaf's ancestors go to `path`.
static void build_tree(signing *s, xpqc_slhdsa_address_type type, uint32_t first, unsigned height,
                       uint8_t *path) {
  xpqc_slhdsa_context *context = s->context;
  const size_t n = context->n;
  const uint32_t run = 1U << (height < XPQC_SLHDSA_RUN_HEIGHT ? height : XPQC_SLHDSA_RUN_HEIGHT);
  uint8_t *top = s->stack;
  for (uint32_t leaf = first; leaf < first + (1U << height); leaf += run, top += n) {
    if (type == XPQC_SLHDSA_TREE) {
      wots_leaves(s, top, leaf, run);
    } else {
      s->kernels->fors_leaves(context, top, leaf, run);
    }

    // At the top lie `count` nodes of height z, from number `index` on.
    uint32_t count = run;
    uint32_t index = leaf;
    for (unsigned z = 0; z < height; z++, count /= 2, index /= 2) {
      if (count == 1) {
        if (index % 2 == 0) {
          break;
        }
        top -= n;
        index--;
        count++;
      }
      const uint32_t sibling = (s->revealed >> z ^ 1) - index;
      if (path != NULL && sibling < count) {
        xpqc_copy(path + z * n, top + sibling * n, n);
      }
      context->address.type = type;
      context->address.height = z + 1;
      context->address.index = index / 2;
      s->kernels->parents(context, top, count / 2);
    }
  }
}

// Algorithms 16 and 17: leaves the public key at the bottom of the stack.
static void fors_sign(signing *s, const uint8_t *hashed_message) {
  const xpqc_slhdsa_parameters *p = s->parameters;
  xpqc_slhdsa_context *context = s->context;
  const size_t n = p->n;
  for (uint32_t tree = 0; tree < p->fors_trees; tree++) {
    s->revealed = xpqc_slhdsa_fors_leaf(p, hashed_message, tree);
    context->address.type = XPQC_SLHDSA_FORS_PRF;
    context->address.height = 0;
    context->address.index = s->revealed;
    context->kernels->chain(context, s->stack, context->secret_seed, 1);
    put_nodes(s, s->stack, 1);

    build_tree(s, XPQC_SLHDSA_FORS_TREE, tree << p->fors_height, p->fors_height, s->signature);
    s->signature += p->fors_height * n;
    xpqc_copy(s->ends + tree * n, s->stack, n);
  }
  xpqc_slhdsa_compress_key(context, s->stack, s->ends, p->fors_trees, XPQC_SLHDSA_FORS_ROOTS);
}

// Algorithm 10: signs the node at the bottom of the stack, and replaces it by the tree's root.
static void xmss_sign(signing *s) {
  const size_t n = s->parameters->n;
  const unsigned height = s->parameters->xmss_height;
  xpqc_declassify(s->stack, n);  // A verifier computes it from the signature.
  xpqc_slhdsa_wots_digits(s->workspace->digits, s->stack, n);
  s->revealed = s->context->address.key_pair;
  build_tree(s, XPQC_SLHDSA_TREE, 0, height, s->signature + XPQC_SLHDSA_CHAINS(n) * n);
  s->signature += height * n;
}

// Algorithm 18.
xpqc_status xpqc_slhdsa_keygen(const xpqc_signer *signer, uint8_t *public_key, uint8_t *secret_key,
                               const uint8_t *seed, void *workspace) {
  signing s;
  start(&s, signer, NULL, seed, workspace);
  const size_t n = s.parameters->n;
  s.context->address.layer = s.parameters->layers - 1U;
  build_tree(&s, XPQC_SLHDSA_TREE, 0, s.parameters->xmss_height, NULL);
  xpqc_copy(secret_key, seed, PUBLIC_ROOT * n);
  xpqc_copy(secret_key + PUBLIC_ROOT * n, s.stack, n);
  xpqc_copy(public_key, secret_key + PUBLIC_SEED * n, 2 * n);
  wipe_workspace(workspace);
  return XPQC_OK;
}

// Algorithm 19, lines 2 and 3.
size_t xpqc_slhdsa_signer_prefix(const xpqc_signer *signer, uint8_t *prefix,
                                 const uint8_t *secret_key, const uint8_t *seed,
                                 const xpqc_formatted_message *message) {
  const size_t n = xpqc_slhdsa_parameters_of(signer->verifier)->n;
  const uint8_t *public_key = secret_key + PUBLIC_SEED * n;
  signing_family_of(signer)->randomize(signer->verifier, prefix, secret_key + PRF_KEY * n,
                                       seed != NULL ? seed : public_key, message);
  xpqc_copy(prefix + n, public_key, 2 * n);
  return 3 * n;
}

// The rest of algorithm 19, and algorithm 12. The seed has gone into R.
xpqc_status xpqc_slhdsa_sign(const xpqc_signer *signer, uint8_t *signature,
                             const xpqc_representative *message, const uint8_t *secret_key,
                             [[maybe_unused]] const uint8_t *seed, void *workspace,
                             [[maybe_unused]] size_t workspace_len) {
  const xpqc_slhdsa_parameters *p = xpqc_slhdsa_parameters_of(signer->verifier);
  const size_t n = p->n;
  // PK.root is public. The other three values are copies of the seed, so they may be blank.
  if (xpqc_declassified(xpqc_mask_blank(secret_key + PUBLIC_ROOT * n, n)) != 0) {
    return XPQC_BAD_KEY;
  }
  const uint8_t *randomizer = message->prefix;
  xpqc_slhdsa_workspace *w = workspace;
  uint8_t *hashed_message = w->hashed_message;
  xpqc_slhdsa_family_of(signer->verifier)
      ->expand(signer->verifier, hashed_message, message->digest, randomizer,
               secret_key + PUBLIC_SEED * n, w->context.scratch);
  xpqc_declassify(hashed_message, p->m);  // A verifier computes it from R, the key and the message.

  signing s;
  start(&s, signer, signature, secret_key, workspace);
  put_nodes(&s, randomizer, 1);
  xpqc_slhdsa_select_key(&s.context->address, p, hashed_message);
  fors_sign(&s, hashed_message);
  for (unsigned layer = 0; layer < p->layers; layer++) {
    xmss_sign(&s);
    xpqc_slhdsa_ascend(&s.context->address, p);
  }

  // The last root comes for free. It is public, and differs from PK.root only in a damaged key.
  const uint32_t damaged =
      xpqc_declassified(xpqc_mask_differ(s.stack, secret_key + PUBLIC_ROOT * n, n));
  wipe_workspace(workspace);
  return damaged ? XPQC_BAD_KEY : XPQC_OK;
}
