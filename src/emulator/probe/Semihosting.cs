namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Text;
    using Antmicro.Renode.Peripherals.CPU;

    /// A debugger's side of ARM's semihosting: a console to print to, and a way to exit. The firmware
    /// gets no file of the host's. Renode's own version lacks SYS_WRITE, which printf uses.
    public class Semihosting
    {
        public readonly MemoryStream Printed = new();
        public bool Muted;

        private enum Operation { Open = 1, WriteChar = 3, WriteString = 4, Write = 5, Read = 6, IsTerminal = 9, CommandLine = 0x15, Exit = 0x18, ExitExtended = 0x20 }
        private const uint Failed = uint.MaxValue, ApplicationExit = 0x20026;
        private const int MostPrinted = 1 << 20;
        private const ushort Nop = 0xBF00;

        private readonly Probe probe;

        /// Each BKPT 0xAB becomes a NOP with a hook on it, so that the core takes no exception.
        public Semihosting(Probe probe, CortexM cpu, IEnumerable<uint> breakpoints)
        {
            this.probe = probe;
            foreach (var address in breakpoints)
            {
                cpu.Bus.WriteWord(address, Nop);
                cpu.AddHook(address, (_, _) =>
                    cpu.SetRegister(0, Serve((Operation)cpu.GetRegister(0).RawValue, (uint)cpu.GetRegister(1).RawValue)));
            }
        }

        private uint Serve(Operation operation, uint argument)
        {
            uint Field(uint index) => probe.Bus.ReadDoubleWord(argument + 4 * index);
            switch (operation)
            {
                case Operation.Open:
                    return Field(2) == 3 && Encoding.ASCII.GetString(probe.Bus.ReadBytes(Field(0), 3)) == ":tt" ? 1 : Failed;
                case Operation.WriteChar:
                    return Print(argument, 1);
                case Operation.WriteString:
                    uint length = 0;
                    while (length < MostPrinted && probe.Bus.ReadByte(argument + length) != 0) length++;
                    return Print(argument, length);
                case Operation.Write:
                    return Print(Field(1), Field(2));
                case Operation.Read:
                    // The count of bytes left unread: the input is empty.
                    return Field(2);
                case Operation.IsTerminal:
                    return 1;
                case Operation.CommandLine:
                    return Failed;
                case Operation.Exit:
                    return Exit(argument == ApplicationExit ? 0u : 1);
                case Operation.ExitExtended:
                    return Exit(Field(0) == ApplicationExit ? Field(1) : 1);
                default:
                    return 0;
            }
        }

        private uint Print(uint address, uint length)
        {
            var count = (int)Math.Min(length, MostPrinted - Printed.Length);
            if (!Muted && count > 0) Printed.Write(probe.Bus.ReadBytes(address, count));
            return 0;
        }

        private uint Exit(uint status)
        {
            probe.Stop(status == 0 ? "exit" : "status", status);
            return 0;
        }
    }
}
