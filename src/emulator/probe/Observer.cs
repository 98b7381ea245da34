namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.InteropServices;

    /// Turns the instructions of a call into records of four words, and sends them on.
    public abstract class Observer
    {
        public Core Core;
        public Channel Channel;
        public Variable[] Variables;
        /// The records of this call so far.
        public long Count { get; private set; }
        public long Limit;
        /// Only the timing check makes these.
        public readonly List<ulong> Hashes = new();

        private readonly uint[] buffer = new uint[4 << 16];
        private int used;

        /// Gets the first instruction of a stride. `runs` is false if an IT block skips it.
        public abstract void Before(Effects first, bool runs);
        /// Gets the last instruction of that stride.
        public abstract void After(Effects last, bool ran);

        public virtual void Begin()
        {
            Count = 0;
            foreach (var variable in Variables) variable.Begin();
        }

        public virtual void End() => Flush();

        /// The address of a load or store that is about to run. The variables learn of it.
        protected uint Access(Effects instruction, ReadOnlySpan<uint> registers)
        {
            var target = instruction.Target(registers);
            foreach (var variable in Variables)
                if (!variable.WasRead) variable.Accessed(target, instruction.Bytes, instruction.Stored.Length > 0);
            return target;
        }

        private void Flush()
        {
            if (used > 0) Channel.Send(Message.Records, MemoryMarshal.AsBytes(buffer.AsSpan(0, used)));
            used = 0;
        }

        protected void Add(uint address, uint second, uint third, uint fourth)
        {
            if (Count == Limit) return;
            Count++;
            buffer[used++] = address;
            buffer[used++] = second;
            buffer[used++] = third;
            buffer[used++] = fourth;
            if (used == buffer.Length) Flush();
        }
    }
}
