namespace Cofferdam
{
    using System.Linq;
    using Antmicro.Renode.Core;
    using Antmicro.Renode.Peripherals.Bus;

    /// Addresses at which the platform has nothing. Where a chip has its peripherals, reads give 0
    /// or a stub's value, and writes are dropped, so that set-up code gets through. Anywhere else,
    /// silicon faults.
    public class Gap : IBytePeripheral, IWordPeripheral, IDoubleWordPeripheral
    {
        private readonly Probe probe;
        private readonly uint start;

        private Gap(Probe probe, uint start)
        {
            this.probe = probe;
            this.start = start;
        }

        public static void FillAll(Probe probe, IBusController bus)
        {
            var taken = bus.GetRegisteredPeripherals()
                .Select(registered => registered.RegistrationPoint.Range)
                .OrderBy(range => range.StartAddress).ToList();
            ulong free = 0;
            foreach (var range in taken.Append(new Range(1UL << 32, 1)))
            {
                if (range.StartAddress > free)
                    bus.Register(new Gap(probe, (uint)free), new BusRangeRegistration(free, range.StartAddress - free));
                free = range.EndAddress + 1;
            }
        }

        public byte ReadByte(long offset) => (byte)ReadDoubleWord(offset);
        public ushort ReadWord(long offset) => (ushort)ReadDoubleWord(offset);
        public void WriteByte(long offset, byte value) => WriteDoubleWord(offset, value);
        public void WriteWord(long offset, ushort value) => WriteDoubleWord(offset, value);
        public void Reset() { }

        public uint ReadDoubleWord(long offset)
        {
            var value = probe.Stubs.Read(start + (uint)offset, out var changes);
            if (!changes) Touch(start + (uint)offset, false, value != null);
            return value ?? 0;
        }

        public void WriteDoubleWord(long offset, uint value) =>
            Touch(start + (uint)offset, true, probe.Stubs.Write(start + (uint)offset, value));

        private void Touch(uint address, bool isWrite, bool stubbed)
        {
            if (stubbed || address is (>= 0x40000000 and < 0x60000000) or (>= 0xE0000000 and < 0xF1000000))
                probe.TouchedAbsentRegister(address, isWrite);
            else
                probe.TouchedNothing(address);
        }
    }
}
