"""`xpqc demo`."""


def command() -> None:
    """Exchange a key and check a signature with OpenSSL, on the RTL."""
    from xpqc import demo, openssl
    from xpqc.settings import job_count
    from xpqc.terminal import print_table

    results = demo.run(jobs=job_count())
    peer = openssl.version()
    print(f"{demo.KEM}: the chip and {peer} agree on the shared secret, in both directions.")
    print(f"{demo.SIGNATURE_SCHEME}: the chip accepts a signature that {peer} has just made.\n")

    stock = demo.PLATFORMS[0]
    cycles = {name: [r.cycles or 0 for r in calls.values()] for name, calls in results.items()}
    totals = [sum(column) for column in cycles.values()]
    print_table(
        ["Cycles on the CV32E40X", *cycles],
        [
            *zip(results[stock], *cycles.values(), strict=True),
            ["total", *totals],
            ["speed-up", *(f"{totals[0] / total:.1f}x" for total in totals)],
        ],
    )
