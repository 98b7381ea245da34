"""Records Hamming-weight traces of encrypt() with rainbow, and saves them as `cofferdam leakage` does."""
import os
import sys

import numpy
from rainbow import HammingWeight, TraceConfig
from rainbow.generics import rainbow_cortexm

RETURN = 0x100000

elf, count, output = sys.argv[1], int(sys.argv[2]), sys.argv[3]
emulator = rainbow_cortexm(trace_config=TraceConfig(register=HammingWeight()))
emulator.load(elf, typ=".elf")
emulator.setup()
key, text, table = (int(address) for address in sys.argv[4:7])
emulator[table] = bytes((167 * i + 13) % 256 for i in range(256))

traces = []
for _ in range(count):
    emulator.reset()
    emulator[key], emulator[text] = os.urandom(16), os.urandom(16)
    emulator["lr"] = RETURN | 1
    emulator.start(emulator.functions["encrypt"], RETURN)
    traces.append([event["register"] for event in emulator.trace if "register" in event])
numpy.save(output, numpy.array(traces, dtype="float32"))
print(len(traces[0]))
