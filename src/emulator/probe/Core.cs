namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using System.Runtime.InteropServices;
    using Antmicro.Renode.Peripherals.CPU;
    using Antmicro.Renode.Peripherals.Memory;

    /// The registers and RAM, read straight from the emulator's own memory. Renode's accessors cost
    /// more than the instruction that they would observe.
    public class Core
    {
        /// Registers 0 to 15 are the core's, and s0 to s31 follow them.
        public const int Sp = 13, Lr = 14, Pc = 15, FirstFloat = 16;
        private const uint FirstRam = 0x10000000;

        private record Segment(uint Start, uint Size, IntPtr Pointer);
        public record Snapshot(uint[] Registers, byte[][] Memory);

        private readonly CortexM cpu;
        private readonly IntPtr registers;
        private readonly Segment[] ram;
        private readonly int[] copy = new int[FirstFloat];
        private readonly Func<uint, uint> setBlockSize;

        public Core(CortexM cpu)
        {
            this.cpu = cpu;
            registers = Native<Func<IntPtr>>("TlibExportState")();
            setBlockSize = Native<Func<uint, uint>>("TlibSetMaximumBlockSize");
            cpu.SetRegister(12, 0xC0FFEEu);
            if (this[12] != 0xC0FFEE) throw new NotSupportedException("This Renode lays out its registers differently.");
            this[12] = 0;
            ram = FindRam().ToArray();
        }

        /// Once a block has ended, the PC is the address of the next one.
        public uint this[int number]
        {
            get => number < FirstFloat ? (uint)Marshal.ReadInt32(registers, 4 * number) : (uint)cpu.GetRegister(Float(number)).RawValue;
            set
            {
                if (number < FirstFloat) Marshal.WriteInt32(registers, 4 * number, (int)value);
                else cpu.SetRegister(Float(number), value);
            }
        }

        /// A copy of registers 0 to 15, which the next call overwrites.
        public Span<uint> ReadRegisters()
        {
            Marshal.Copy(registers, copy, 0, copy.Length);
            return MemoryMarshal.Cast<int, uint>(copy);
        }

        /// The most instructions in a block that the emulator translates from now on. Renode's own
        /// setting would also throw away the blocks that it has.
        public void LimitNewBlocks(uint instructions) => setBlockSize(instructions);

        /// Whether the flags meet one of ARM's condition codes, 0 (EQ) to 13 (LE).
        public bool Meets(int condition)
        {
            var flags = cpu.XProgramStatusRegister >> 28;
            var (n, z, c, v) = ((flags & 8) != 0, (flags & 4) != 0, (flags & 2) != 0, (flags & 1) != 0);
            var holds = (condition >> 1) switch { 0 => z, 1 => c, 2 => n, 3 => v, 4 => c && !z, 5 => n == v, _ => n == v && !z };
            return holds == (condition % 2 == 0);
        }

        /// Up to four bytes. Anything but RAM reads as 0.
        public uint Peek(uint address, int width)
        {
            uint value = 0;
            foreach (var segment in ram)
            {
                var offset = address - segment.Start;
                if (offset >= segment.Size) continue;
                for (var i = 0; i < width && offset + i < segment.Size; i++)
                    value |= (uint)Marshal.ReadByte(segment.Pointer, (int)offset + i) << 8 * i;
                break;
            }
            return value;
        }

        public Snapshot Save(bool floats) => new(
            Enumerable.Range(0, FirstFloat + (floats ? 32 : 0)).Select(number => this[number]).ToArray(),
            ram.Select(Copy).ToArray());

        public void Restore(Snapshot snapshot)
        {
            for (var number = 0; number < snapshot.Registers.Length; number++) this[number] = snapshot.Registers[number];
            for (var i = 0; i < ram.Length; i++) Marshal.Copy(snapshot.Memory[i], 0, ram[i].Pointer, (int)ram[i].Size);
        }

        private Function Native<Function>(string name) =>
            (Function)typeof(TranslationCPU).GetField(name, BindingFlags.Instance | BindingFlags.NonPublic).GetValue(cpu);

        private static int Float(int number) => (int)CortexMRegisters.S0 + number - FirstFloat;

        private static byte[] Copy(Segment segment)
        {
            var bytes = new byte[segment.Size];
            Marshal.Copy(segment.Pointer, bytes, 0, bytes.Length);
            return bytes;
        }

        private IEnumerable<Segment> FindRam()
        {
            foreach (var registered in cpu.Bus.GetRegisteredPeripherals())
            {
                var start = registered.RegistrationPoint.Range.StartAddress;
                if (registered.Peripheral is not MappedMemory memory || start < FirstRam) continue;
                memory.TouchAllSegments();
                foreach (var segment in memory.MappedSegments)
                    yield return new((uint)(start + segment.StartingOffset), (uint)segment.Size, segment.Pointer);
            }
        }
    }
}
