namespace Cofferdam
{
    using System.IO;
    using Antmicro.Renode.Peripherals.Bus;

    /// The other side of host.h, which the project's own images use for input and output.
    public class HostPort : IDoubleWordPeripheral
    {
        public const ulong Base = 0x5FFF0000, Size = 0x1000;
        public readonly MemoryStream Output = new();
        /// How much of the input has been read.
        public int Position;

        private enum Register { Address = 0, Read = 4, Write = 8, Remaining = 12, Status = 16 }

        private readonly Probe probe;
        private readonly IBusController bus;
        private readonly byte[] input;
        private uint address;

        public HostPort(Probe probe, IBusController bus, byte[] input)
        {
            this.probe = probe;
            this.bus = bus;
            this.input = input;
        }

        public uint ReadDoubleWord(long offset) =>
            (Register)offset == Register.Remaining ? (uint)(input.Length - Position) : 0;

        public void WriteDoubleWord(long offset, uint value)
        {
            switch ((Register)offset)
            {
                case Register.Address:
                    address = value;
                    break;
                case Register.Read when value > input.Length - Position:
                    probe.Stop("input", (uint)input.Length);
                    break;
                case Register.Read when value > 0:
                    bus.WriteBytes(input[Position..(Position += (int)value)], address);
                    break;
                case Register.Write when value > 0:
                    Output.Write(bus.ReadBytes(address, (int)value));
                    break;
                case Register.Status when value != 0:
                    probe.Stop("status", value);
                    break;
            }
        }

        public void Reset() { }
    }
}
