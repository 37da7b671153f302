// SLH-DSA verification.
#include "common/blank.h"
#include "common/constant_time.h"
#include "common/memory.h"
#include "slhdsa/slhdsa.h"

typedef struct {
  const xpqc_slhdsa_parameters *parameters;
  xpqc_slhdsa_context *context;
  const uint8_t *signature;  // What is still unread.
  uint8_t *ends;             // Of chains, or the roots of FORS.
  uint8_t *node;             // The public key or the root last reached.
  uint8_t *digits;
} verification;

static const uint8_t *take_nodes(verification *v, size_t count) {
  const uint8_t *nodes = v->signature;
  v->signature += count * v->parameters->n;
  return nodes;
}

// Algorithm 17.
static void fors_key_from_signature(verification *v, const uint8_t *hashed_message) {
  const xpqc_slhdsa_parameters *p = v->parameters;
  xpqc_slhdsa_context *context = v->context;
  uint8_t *root = v->ends;
  for (uint32_t tree = 0; tree < p->fors_trees; tree++, root += p->n) {
    const uint32_t leaf = xpqc_slhdsa_fors_leaf(p, hashed_message, tree);
    const uint8_t *secret_and_path = take_nodes(v, 1U + p->fors_height);
    context->address.type = XPQC_SLHDSA_FORS_TREE;
    context->address.height = 0;
    context->address.index = leaf;
    context->kernels->chain(context, root, secret_and_path, 1);
    context->kernels->climb(context, root, secret_and_path + p->n, leaf, p->fors_height);
  }
  xpqc_slhdsa_compress_key(context, v->node, v->ends, p->fors_trees, XPQC_SLHDSA_FORS_ROOTS);
}

// Algorithms 8 and 11: replaces the node by the root of the tree that has signed it.
static void xmss_root_from_signature(verification *v) {
  const xpqc_slhdsa_parameters *p = v->parameters;
  xpqc_slhdsa_context *context = v->context;
  const size_t chains = XPQC_SLHDSA_CHAINS((size_t)p->n);
  xpqc_slhdsa_wots_digits(v->digits, v->node, p->n);
  context->kernels->complete_chains(context, v->ends, take_nodes(v, chains), v->digits);
  xpqc_slhdsa_compress_key(context, v->node, v->ends, chains, XPQC_SLHDSA_WOTS_PK);

  const uint32_t leaf = context->address.key_pair;
  context->address.type = XPQC_SLHDSA_TREE;
  context->address.key_pair = 0;
  context->kernels->climb(context, v->node, take_nodes(v, p->xmss_height), leaf, p->xmss_height);
}

size_t xpqc_slhdsa_verifier_prefix(const xpqc_verifier *verifier, uint8_t *prefix,
                                   const uint8_t *signature, const uint8_t *public_key) {
  const size_t n = xpqc_slhdsa_parameters_of(verifier)->n;
  xpqc_copy(prefix, signature, n);
  xpqc_copy(prefix + n, public_key, 2 * n);
  return 3 * n;
}

// Algorithms 13 and 20. The workspace holds nothing that the signature and the key do not tell.
xpqc_status xpqc_slhdsa_verify(const xpqc_verifier *verifier, const uint8_t *signature,
                               const uint8_t *digest, const uint8_t *public_key, void *workspace) {
  const xpqc_slhdsa_parameters *p = xpqc_slhdsa_parameters_of(verifier);
  const size_t n = p->n;
  if (xpqc_mask_blank(public_key + n, n) != 0) {  // PK.root. PK.seed is a copy of the seed.
    return XPQC_BAD_KEY;
  }
  xpqc_slhdsa_workspace *w = workspace;
  uint8_t *node = w->nodes + XPQC_SLHDSA_CHAINS(n) * n;
  verification v = {.parameters = p,
                    .context = &w->context,
                    .signature = signature + n,
                    .ends = w->nodes,
                    .node = node,
                    .digits = w->digits};

  uint8_t *hashed_message = w->hashed_message;
  xpqc_slhdsa_family_of(verifier)->expand(verifier, hashed_message, digest, signature, public_key,
                                          v.context->scratch);
  xpqc_slhdsa_start(v.context, verifier, public_key);
  xpqc_slhdsa_select_key(&v.context->address, p, hashed_message);
  fors_key_from_signature(&v, hashed_message);
  for (unsigned layer = 0; layer < p->layers; layer++) {
    xmss_root_from_signature(&v);
    xpqc_slhdsa_ascend(&v.context->address, p);
  }
  return xpqc_mask_differ(node, public_key + n, n) ? XPQC_BAD_SIGNATURE : XPQC_OK;
}
