namespace Cofferdam
{
    using System.Collections.Generic;

    /// One run of one image. job.ts writes it, and describes the fields.
    public class Job
    {
        public string Platform, Elf;
        public byte[] Input;
        public uint VectorTable, StackLimit;
        public long[][] Code;
        public HashSet<uint> Watched;
        public long InstructionLimit;
        public int CallLimit;
        public bool Callees, Accesses, Uart;
        public string[] Recorders;
        public Dictionary<uint, uint?> Stubs;
        public ulong Seed;
        public uint[] Semihosting;
        public Recording.Settings Recording;
    }

    /// Why and where a run stopped. endings.ts puts it into words.
    public class Ending
    {
        public string Kind;
        public uint Pc, Value;
        /// The watched function that had not returned, if any.
        public uint? Unfinished;
    }
}
