"""SLH-DSA's F on many nodes at once, one in each element of a vector, at any VLEN.

vector/slhdsa_runs.h says what a step does. The whole hash stays in registers: only the node is
gathered and scattered.
"""

from collections.abc import Iterator

from xpqc.codegen import Function, Source, Value, targets
from xpqc.codegen.keccak_round import LANE_BYTES, LANES, SHAKE256_RATE
from xpqc.codegen.kernels import sha2
from xpqc.codegen.kernels.keccak_vector import Permutation, each_vector, variants
from xpqc.codegen.kernels.sha2_constants import SHA256

NODE_BYTES = (16, 24, 32)
ADDRESS_BYTES = 32
SHAKE_SUFFIX = 0x1F


class VectorWords(sha2.Words):
    """Words of SHA-256 as vectors. A round constant stays a scalar."""

    def terms(
        self, x: sha2.Word, part: int, rotations: tuple[int, ...], shifts: tuple[int, ...]
    ) -> Iterator[Value]:
        for bits in rotations:
            if self.f.target.has("zvbb"):
                yield self.f.vector.vror_vi(x[part], bits)
            else:
                yield x[part] >> bits
                yield x[part] << 32 - bits
        yield from (x[part] >> bits for bits in shifts)


def swap_bytes(f: Function, word: Value) -> Value:
    if f.target.has("zvbb"):
        return f.vector.vrev8_v(word)
    even_bytes = 0x00FF00FF
    pairs_swapped = (word & even_bytes) << 8 | word >> 8 & even_bytes
    return pairs_swapped << 16 | pairs_swapped >> 16


def sha2_step(f: Function) -> None:
    nodes, numbers, count, is_leaf, empty_step, n = f.arguments(6)
    v, words = f.vector, VectorWords(f, SHA256)
    end_of_message = 1 << 31
    most_words = max(NODE_BYTES) // 4

    def fixed(index: int) -> Value:
        return f.lw(empty_step, 4 * index)

    def each_node_word() -> Iterator[int]:
        done = f.label()
        for i in range(most_words):
            if 4 * i in NODE_BYTES:
                f.branch(f.eq(n, 4 * i), done)
            yield i
        f.place(done)

    with each_vector(f, count, 32) as length:
        number = v.vzext_vf4(v.load(numbers, 8))
        offsets = number * n

        # The padding's first bit follows the last word that is loaded.
        node = [f.variable(v.vmv_v_i(0)) for _ in range(most_words + 1)]
        for i in each_node_word():
            node[i].set(swap_bytes(f, v.load(nodes + 4 * i, index=offsets)))
            if 4 * (i + 1) in NODE_BYTES:
                node[i + 1].set(v.vmv_v_x(end_of_message))

        # The address ends in the middle of word 5, so the node straddles the words after it.
        in_high_half = number << 16
        block = [v.vmv_v_x(fixed(sha2.STATE_WORDS + t)) for t in range(4)]
        block.append((in_high_half & is_leaf - 1) + fixed(sha2.STATE_WORDS + 4))
        block.append((in_high_half & f.neg(is_leaf)) + fixed(sha2.STATE_WORDS + 5) | node[0] >> 16)
        block += [node[i] << 16 | node[i + 1] >> 16 for i in range(most_words)]
        block += [v.vmv_v_i(0), v.vmv_v_x(fixed(sha2.STATE_WORDS + 15))]

        seeded = ((v.vmv_v_x(fixed(i)),) for i in range(sha2.STATE_WORDS))
        state = sha2.all_rounds(words, seeded, ((word,) for word in block))
        offsets = v.vzext_vf4(v.load(numbers, 8)) * n
        for i in each_node_word():
            v.store(swap_bytes(f, state[i][0] + fixed(i)), nodes + 4 * i, index=offsets)
        numbers.advance(length)


def shake_step(f: Function, n: int) -> None:
    nodes, numbers, count, is_leaf, seed, address = f.arguments(6)
    v, permute = f.vector, Permutation(f)
    node_lanes = range(0, n, LANE_BYTES)

    def offsets() -> Value:
        """Of the nodes, in 32 bits: RV32 has no wider index."""
        v.configure(32, 0.5, keep_length=True)
        scaled = v.vzext_vf4(v.load(numbers, 8)) * n
        v.configure(64, keep_length=True)
        return scaled

    with each_vector(f, count, 64) as length:
        at_nodes = offsets()
        lanes = [permute.broadcast(seed, at) for at in node_lanes]
        lanes += [permute.broadcast(address, at) for at in range(0, ADDRESS_BYTES, LANE_BYTES)]
        # The low byte of a big-endian chain address is byte 3 of the lane, and of an index byte 7.
        lanes[-1] += v.vzext_vf8(v.load(numbers, 8)) << (is_leaf << 5) + 24
        lanes += [v.load(nodes + at, 32, index=at_nodes) for at in node_lanes]
        lanes.append(v.vmv_v_i(SHAKE_SUFFIX))
        lanes += [v.vmv_v_i(0) for _ in range(len(lanes), SHAKE256_RATE // LANE_BYTES - 1)]
        lanes.append(v.vmv_v_i(1) << 63)
        lanes += [v.vmv_v_i(0) for _ in range(len(lanes), LANES)]

        hashed = permute(lanes, len(node_lanes))
        at_nodes = offsets()
        for at, lane in zip(node_lanes, hashed, strict=True):
            v.store(lane, nodes + at, 32, index=at_nodes)
        numbers.advance(length)


def generate() -> Iterator[Source]:
    for target in targets("vector"):
        source = Source(target, "slhdsa_sha2_step")
        for f in variants(source, "xpqc_slhdsa_sha2_step"):
            sha2_step(f)
        yield source

        source = Source(target, "slhdsa_shake_step")
        for n in NODE_BYTES:
            for f in variants(source, f"xpqc_slhdsa_shake_step_{n}"):
                shake_step(f, n)
        yield source
