namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Numerics;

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
        /// Whether it carries on the stride of the instruction before. model/strides.ts defines a stride.
        public readonly bool WithinStride;
        /// How many instructions its stride has from here on, and the last of them.
        public uint Left = 1;
        public Effects Last;
        /// The next instruction of its stride, and the next one that is not plain. Null if there is none.
        public Effects Next, NextNotPlain;

        /// In the order of model/comparisons.ts.
        private enum Operation { Subtract, Add, Xor, And, Or, AndNot, OrNot, Multiply, Left, Right, SignedRight, Rotate, Move }

        private readonly int sumTarget, sumSource;
        private readonly uint sumAdd, testConstant, testAmount;
        private readonly Operation testOperation, testShift;

        public Effects(long[] row)
        {
            (Address, End, Traits, Sampled) = ((uint)row[0], (uint)(row[0] + row[1]), (Traits)row[2], row[3] != 0);
            (Condition, Base, Index, Shift) = ((int)row[4], (int)row[5], (int)row[6], (int)row[7]);
            (Offset, Bytes, Width) = ((uint)row[8], (uint)row[9], (int)row[10]);
            (WithinStride, sumTarget, sumSource, sumAdd) = (row[11] != 0, (int)row[12], (int)row[13], (uint)row[14]);
            (testOperation, testConstant, testShift, testAmount) = ((Operation)row[15], (uint)row[16], (Operation)row[17], (uint)row[18]);
            Last = this;
            var at = 19;
            int[] List() => Array.ConvertAll(row[(at + 1)..(at += 1 + (int)row[at])], number => (int)number);
            (Written, Stored, Timed, Tested) = (List(), List(), List(), List());
        }

        /// The lowest address that it loads or stores, given the registers before it runs.
        public uint Target(ReadOnlySpan<uint> registers) => registers[Base] + Offset + (Index < 0 ? 0 : registers[Index] << Shift);

        /// The result that a branch will test, given the registers before it runs.
        public uint TestResult(ReadOnlySpan<uint> registers) =>
            Apply(testOperation, registers[Tested[0]], Tested.Length > 1 ? Apply(testShift, registers[Tested[1]], testAmount) : testConstant);

        /// Changes the registers as the instruction will, as far as that is known without running it.
        public void Anticipate(Span<uint> registers)
        {
            if (sumTarget >= 0) registers[sumTarget] = (sumSource < 0 ? 0 : registers[sumSource]) + sumAdd;
        }

        /// The rows come in the order of their addresses.
        public static Dictionary<uint, Effects> ByAddress(long[][] rows)
        {
            var all = Array.ConvertAll(rows, row => new Effects(row));
            for (var i = all.Length - 1; i > 0; i--)
                if (all[i].WithinStride) all[i - 1].LeadTo(all[i]);
            return all.ToDictionary(each => each.Address);
        }

        private static uint Apply(Operation operation, uint a, uint b) => operation switch
        {
            Operation.Subtract => a - b,
            Operation.Add => a + b,
            Operation.Xor => a ^ b,
            Operation.And => a & b,
            Operation.Or => a | b,
            Operation.AndNot => a & ~b,
            Operation.OrNot => a | ~b,
            Operation.Multiply => a * b,
            Operation.Left => (uint)((ulong)a << Distance(b)),
            Operation.Right => (uint)((ulong)a >> Distance(b)),
            Operation.SignedRight => (uint)((long)(int)a >> Distance(b)),
            Operation.Rotate => BitOperations.RotateRight(a, (int)b),
            _ => b,
        };

        private static int Distance(uint shift) => Math.Min((byte)shift, (byte)32);

        private void LeadTo(Effects next) =>
            (Next, NextNotPlain, Left, Last) = (next, next.IsPlain ? next.NextNotPlain : next, next.Left + 1, next.Last);

        /// Whether the timing check has nothing to learn from it.
        private bool IsPlain => Base < 0 && sumTarget < 0 && Timed.Length + Tested.Length == 0;
    }
}
