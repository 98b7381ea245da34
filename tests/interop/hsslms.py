"""Answers a JSON request on standard input with pyhsslms. Bytes are in hex.

{"verify": [[kind, key, message, signature], ...], "sign": [[message, [[tree, ots], ...]], ...]}
"""

import json
import sys

from pyhsslms.pyhsslms import HssPublicKey, LmsPrivateKey, LmsPublicKey, u32


def verify(kind, key, message, signature):
    reader = HssPublicKey if kind == "HSS" else LmsPublicKey
    return reader.deserialize(bytes.fromhex(key)).verify(
        bytes.fromhex(message), bytes.fromhex(signature)
    )


def sign(message, levels):
    """HSS is put together here, since the package's own class makes all levels alike."""
    trees = [LmsPrivateKey(u32(tree), u32(ots), q=21) for tree, ots in levels]
    keys = [tree.publicKey().serialize() for tree in trees]
    certificates = [tree.sign(key) + key for tree, key in zip(trees, keys[1:])]
    signature = b"".join(certificates) + trees[-1].sign(bytes.fromhex(message))
    return [(u32(len(trees)) + keys[0]).hex(), (u32(len(trees) - 1) + signature).hex()]


request = json.load(sys.stdin)
answer = [verify(*case) for case in request.get("verify", [])]
print(json.dumps(answer + [sign(*case) for case in request.get("sign", [])]))
