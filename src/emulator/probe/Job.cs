namespace Cofferdam
{
    using System.Collections.Generic;
    using Newtonsoft.Json.Linq;

    /// One run of one image. emulator/job.ts writes it, and describes the fields.
    public class Job
    {
        public byte[] Input;
        public uint VectorTable, StackLimit;
        public long[][] Code;
        public HashSet<uint> Watched;
        public long InstructionLimit;
        public int CallLimit;
        public bool Callees, Accesses, Uart;
        public Dictionary<string, JObject> Recorders;
    }

    /// Why and where a run stopped. emulator/endings.ts puts it into words.
    public class Ending
    {
        public string Kind;
        public uint Pc, Value;
        /// The watched function that had not returned, if any.
        public uint? Unfinished;
    }
}
