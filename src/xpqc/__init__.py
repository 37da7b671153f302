"""Post-quantum cryptography for RISC-V. Scripts start at `xpqc.device.open_device`."""
