namespace Cofferdam
{
    /// FNV-1a over the address of each load and store, and of its instruction, in order.
    public class AddressHash : Recorder
    {
        private ulong hash = 0xCBF29CE484222325;

        public override void Accessed(Access access)
        {
            hash = (hash ^ access.Pc) * 0x100000001B3;
            hash = (hash ^ access.Address) * 0x100000001B3;
        }

        public override object Finish() => hash.ToString("x16");
    }
}
