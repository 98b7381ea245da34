namespace Cofferdam
{
    using System;
    using System.Collections.Generic;

    /// The same bits as in job.ts.
    [Flags]
    public enum Traits { None = 0, Entry = 1, Call = 2, IndirectBranch = 4, WritesSp = 8, Halt = 16, Return = 32 }

    /// Consecutive instructions, as the emulator executed them in one go.
    public class Block
    {
        /// End is the address after the last instruction, and Owner that of the enclosing function.
        public uint Start, Last, End, Owner, Count;
        /// How far below its starting value the block takes the stack pointer.
        public uint StackDip;
        public long SpChange;
        public bool IsEntry, WritesSp;
        /// The traits of its last instruction.
        public Traits Exit;
    }

    /// What the disassembly says about each instruction.
    public class Code
    {
        private record Instruction(uint Size, uint Owner, Traits Traits, long SpChange);

        private readonly Dictionary<uint, Instruction> instructions = new();
        private readonly Dictionary<(uint, uint), Block> blocks = new();

        public Code(long[][] rows)
        {
            foreach (var row in rows)
                instructions[(uint)row[0]] = new((uint)row[1], (uint)row[2], (Traits)row[3], row[4]);
        }

        /// Null if the image has no such instructions.
        public Block BlockAt(uint start, uint count)
        {
            if (!blocks.TryGetValue((start, count), out var block))
                blocks[(start, count)] = block = Describe(start, count);
            return block;
        }

        private Block Describe(uint start, uint count)
        {
            var block = new Block { Start = start, End = start, Count = count };
            for (var i = 0; i < count; i++)
            {
                if (!instructions.TryGetValue(block.End, out var instruction)) return null;
                block.SpChange += instruction.SpChange;
                block.StackDip = (uint)Math.Max(block.StackDip, -block.SpChange);
                block.WritesSp |= instruction.Traits.HasFlag(Traits.WritesSp);
                block.Exit = instruction.Traits;
                block.Last = block.End;
                block.End += instruction.Size;
            }
            block.Owner = instructions[start].Owner;
            block.IsEntry = instructions[start].Traits.HasFlag(Traits.Entry);
            return block;
        }
    }
}
