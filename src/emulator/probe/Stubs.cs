namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using Antmicro.Renode.Peripherals.CPU;

    /// Registers that answer although the platform lacks them: the user's stubs, and the cycle counter.
    public class Stubs
    {
        private const uint CounterControl = 0xE0001000, Counter = 0xE0001004;

        /// A null value stands for a random one.
        private readonly Dictionary<uint, uint?> values;
        private readonly CortexM cpu;
        private ulong randomState;
        private uint counterControl, counterZero;

        public Stubs(Job job, CortexM cpu) => (values, randomState, this.cpu) = (job.Stubs, job.Seed, cpu);

        /// The counter ticks once for each instruction, as SysTick does.
        private uint Ticks
        {
            get => (uint)cpu.ExecutedInstructions - counterZero;
            set => counterZero = (uint)cpu.ExecutedInstructions - value;
        }

        /// Null if nothing answers. `changes` tells whether another read could give another value.
        public uint? Read(uint address, out bool changes)
        {
            var stub = values.ContainsKey(address) ? address : address & ~3u;
            if (values.TryGetValue(stub, out var value))
            {
                changes = value == null;
                return (value ?? Random()) >> 8 * (int)(address - stub);
            }
            changes = address == Counter;
            return address switch { Counter => Ticks, CounterControl => counterControl, _ => null };
        }

        /// False if nothing is there.
        public bool Write(uint address, uint value)
        {
            if (address == Counter) Ticks = value;
            if (address == CounterControl) counterControl = value;
            return values.ContainsKey(address) || values.ContainsKey(address & ~3u);
        }

        /// Returns an action that puts the registers back as they are now.
        public Action Save(bool sameRandom)
        {
            var (ticks, control, state) = (Ticks, counterControl, randomState);
            return () => (Ticks, counterControl, randomState) = (ticks, control, sameRandom ? state : randomState);
        }

        /// SplitMix64.
        private uint Random()
        {
            var z = randomState += 0x9E3779B97F4A7C15;
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
            z = (z ^ z >> 27) * 0x94D049BB133111EB;
            return (uint)(z ^ z >> 31);
        }
    }
}
