"""Key generation, encapsulation and decapsulation, as programs for the FrodoKEM processor.

Each is assembled once for every parameter set, so lengths and offsets are constants in the ROM.
Lengths are in bytes. S and M are the processor's two matrix memories.
"""

from dataclasses import dataclass, replace
from itertools import product

from xpqc.frodo.assembler import (
    SCRATCH_BYTES,
    Absorb,
    Buffer,
    Matrix,
    Program,
    Queue,
    Scratch,
    Shake,
    Sink,
    Source,
    Squeeze,
)

PUBLIC_KEY = Buffer("PublicKey")
SECRET_KEY = Buffer("SecretKey")
CIPHERTEXT = Buffer("Ciphertext")
SHARED_SECRET = Buffer("SharedSecret")
SEED = Buffer("Seed")

# The fallback is s, the secret that stands in for k when a ciphertext is rejected.
K, FALLBACK, SEED_A, SEED_SE, PKH, MU, SALT = map(Scratch, range(7))
K_OR_FALLBACK = Scratch(K.slot, or_next=True)
ALL_SCRATCH = Scratch(0)

HASH = Squeeze()
QUEUE = Queue()

SEED_A_BYTES = 16
SQUARE_NOISE_BYTES = 2 * 8 * 8
KEYGEN_DOMAIN = 0x5F
ENCRYPT_DOMAIN = 0x96

# Of a message: its name, its length, where it comes from, and perhaps where else it goes.
Piece = tuple[str, int, Source] | tuple[str, int, Source, Sink]


@dataclass(frozen=True)
class Parameters:
    n: int
    log_q: int
    secret: int  # The length of s, mu, k, pkh and the shared secret.
    shake: Shake
    salted: bool = True  # eFrodoKEM is not.

    @property
    def seed_se(self) -> int:
        return 2 * self.secret if self.salted else self.secret

    @property
    def salt(self) -> int:
        return 2 * self.secret if self.salted else 0

    @property
    def noise(self) -> int:
        """8n entries of 16 bits."""
        return 16 * self.n

    @property
    def packed(self) -> int:
        """8n entries of D bits."""
        return self.log_q * self.n

    @property
    def packed_square(self) -> int:
        return self.log_q * 8

    @property
    def public_key(self) -> int:
        return SEED_A_BYTES + self.packed


LEVELS = [
    Parameters(n=640, log_q=15, secret=16, shake=128),
    Parameters(n=976, log_q=16, secret=24, shake=256),
    Parameters(n=1344, log_q=16, secret=32, shake=256),
]


def absorb(program: Program, p: Parameters, *pieces: Piece) -> None:
    """Hashes the pieces that are not empty as one message."""
    present = [piece for piece in pieces if piece[1]]
    for i, (name, length, source, *also) in enumerate(present):
        message = Absorb(start=p.shake if i == 0 else None, finish=i == len(present) - 1)
        program.move(f"hash {name}", length, source, message, *also)


def start_noise(program: Program, p: Parameters, domain: int) -> None:
    message = Absorb(start=p.shake, prefix=domain, finish=True)
    program.move(f"hash {domain:#x} || seedSE", p.seed_se, SEED_SE, message)


def start_a(program: Program) -> None:
    program.move("start A", SEED_A_BYTES, SEED_A, Absorb(start=128, rows=True, finish=True))


def keygen(program: Program, p: Parameters) -> None:
    stored_public_key = SECRET_KEY + p.secret
    stored_s = stored_public_key + p.public_key

    program.move("fetch s", p.secret, SEED, FALLBACK)
    program.move("store s", p.secret, FALLBACK, SECRET_KEY)
    absorb(program, p, ("z", SEED_A_BYTES, SEED + p.secret + p.seed_se))
    program.move("seedA", SEED_A_BYTES, HASH, SEED_A, PUBLIC_KEY)
    program.move("store seedA", SEED_A_BYTES, SEED_A, stored_public_key)

    program.move("fetch seedSE", p.seed_se, SEED + p.secret, SEED_SE)
    start_noise(program, p, KEYGEN_DOMAIN)
    program.move("S^T = noise", p.noise, HASH, Matrix("Secret", "Sample"), stored_s)
    program.move("M = E", p.noise, HASH, Matrix("Store", "Sample"))

    # All three units run at once here, so both copies of B are stored while A is still being made.
    start_a(program)
    program.multiply_by_rows("totals = A S", "TimesSecret")
    program.emit("B = totals + E", add_totals=True)
    for done in range(SEED_A_BYTES, p.public_key, SCRATCH_BYTES):
        length = min(SCRATCH_BYTES, p.public_key - done)
        program.move("a piece of B", length, QUEUE, PUBLIC_KEY + done, ALL_SCRATCH)
        program.move("its copy", length, ALL_SCRATCH, stored_public_key + done)

    absorb(program, p, ("pk", p.public_key, stored_public_key))
    program.move("pkh", p.secret, HASH, stored_s + p.noise)


def encrypt(program: Program, p: Parameters, public_key: Buffer) -> None:
    """From the hash of pkh || mu || salt, leaves k in its slot, and B' and C in M."""
    program.move("seedSE", p.seed_se, HASH, SEED_SE)
    program.move("k", p.secret, HASH, K)

    start_noise(program, p, ENCRYPT_DOMAIN)
    program.move("S' = noise", p.noise, HASH, Matrix("Secret", "Sample"))
    program.move("B' = E'", p.noise, HASH, Matrix("Store", "Sample"))
    program.move("C = E''", SQUARE_NOISE_BYTES, HASH, Matrix("Store", "Sample", square=True))
    start_a(program)
    program.move("C += Encode(mu)", p.secret, MU, Matrix("Add", "Encode", square=True))
    times_b = Matrix("SecretTimes", "Unpack", square=True)
    program.move("C += S' B", p.packed, public_key + SEED_A_BYTES, times_b)
    program.multiply_by_rows("B' += S' A", "SecretTimes")


def encaps(program: Program, p: Parameters) -> None:
    salt = SEED + p.secret
    c2 = CIPHERTEXT + p.packed

    seed_a: Piece = ("seedA", SEED_A_BYTES, PUBLIC_KEY, SEED_A)
    absorb(program, p, seed_a, ("B", p.packed, PUBLIC_KEY + SEED_A_BYTES))
    program.move("pkh", p.secret, HASH, PKH)
    absorb(
        program, p, ("pkh", p.secret, PKH), ("mu", p.secret, SEED, MU), ("salt", p.salt, salt, SALT)
    )
    encrypt(program, p, PUBLIC_KEY)

    program.emit("pack B'")
    program.move("store and hash B'", p.packed, QUEUE, CIPHERTEXT, Absorb(start=p.shake))
    program.emit("pack C", square=True)
    program.move("store and hash C", p.packed_square, QUEUE, c2, Absorb())
    if p.salted:
        program.move("store and hash the salt", p.salt, SALT, c2 + p.packed_square, Absorb())
    program.move("hash k", p.secret, K, Absorb(finish=True))
    program.move("the shared secret", p.secret, HASH, SHARED_SECRET)


def decaps(program: Program, p: Parameters) -> None:
    public_key = SECRET_KEY + p.secret
    stored_s = public_key + p.public_key
    c2 = CIPHERTEXT + p.packed
    salt = c2 + p.packed_square

    program.move("fetch s", p.secret, SECRET_KEY, FALLBACK)
    program.move("fetch seedA", SEED_A_BYTES, public_key, SEED_A)
    program.move("fetch -S", p.noise, stored_s, Matrix("NegatedSecret"))
    program.move("M = C", p.packed_square, c2, Matrix("Store", "Unpack", square=True))
    # The emitter waits for each row of the totals, so it starts ahead of the move that makes them.
    program.emit("Decode(C + totals)", square=True, add_totals=True, decode=True)
    program.move("totals = -B' S", p.packed, CIPHERTEXT, Matrix("TimesSecret", "Unpack"))

    pkh: Piece = ("pkh", p.secret, stored_s + p.noise)
    absorb(program, p, pkh, ("mu'", p.secret, QUEUE, MU), ("salt", p.salt, salt))
    encrypt(program, p, public_key)

    program.emit("pack B''")
    program.move("compare and hash B'", p.packed, CIPHERTEXT, QUEUE, Absorb(start=p.shake))
    program.emit("pack C'", square=True)
    program.move("compare and hash C", p.packed_square, c2, QUEUE, Absorb())
    if p.salted:
        program.move("hash the salt", p.salt, salt, Absorb())
    program.move("hash k', or s after a mismatch", p.secret, K_OR_FALLBACK, Absorb(finish=True))
    program.move("the shared secret", p.secret, HASH, SHARED_SECRET)


def all_programs() -> list[Program]:
    programs = []
    for level, salted, write in product(LEVELS, (True, False), (keygen, encaps, decaps)):
        p = replace(level, salted=salted)
        operation = write.__name__.capitalize()
        program = Program(
            f"{'' if salted else 'e'}FrodoKEM-{p.n}-SHAKE: {operation}",
            f"{{1'b{int(not salted)}, Level{p.n}, Operation{operation}}}",
        )
        write(program, p)
        program.end()
        programs.append(program)
    return programs
