namespace Cofferdam
{
    /// FNV-1a over where each jump leaves and lands, in order. Those fix every instruction that ran.
    public class PathHash : Recorder
    {
        private ulong hash = 0xCBF29CE484222325;
        private uint end;

        public override void Executed(Block block)
        {
            if (block.Start != end) hash = (hash ^ ((ulong)end << 32 | block.Start)) * 0x100000001B3;
            end = block.End;
        }

        public override object Finish() => hash.ToString("x16");
    }
}
