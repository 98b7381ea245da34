namespace Cofferdam
{
    using System;

    /// What one instruction reads and writes. model/effects.ts describes the fields, and
    /// recording.ts packs them into a row.
    public class Effects
    {
        public readonly uint Address, End, Offset, Bytes;
        public readonly Traits Traits;
        /// Each is -1 where the instruction has none.
        public readonly int Condition, Base, Index;
        public readonly int Shift, Width;
        public readonly bool Sampled;
        public readonly int[] Written, Stored, Timed, Tested;

        public Effects(long[] row)
        {
            (Address, End, Traits, Sampled) = ((uint)row[0], (uint)(row[0] + row[1]), (Traits)row[2], row[3] != 0);
            (Condition, Base, Index, Shift) = ((int)row[4], (int)row[5], (int)row[6], (int)row[7]);
            (Offset, Bytes, Width) = ((uint)row[8], (uint)row[9], (int)row[10]);
            var at = 11;
            int[] List() => Array.ConvertAll(row[(at + 1)..(at += 1 + (int)row[at])], number => (int)number);
            (Written, Stored, Timed, Tested) = (List(), List(), List(), List());
        }

        /// The lowest address that it loads or stores, given the registers before it runs.
        public uint Target(Core core) => core[Base] + Offset + (Index < 0 ? 0 : core[Index] << Shift);
    }
}
