namespace Cofferdam
{
    using System.Collections.Generic;
    using System.Linq;

    /// The registers that the multiplies write, in the first few products by a secret field element.
    /// leakage/capture.ts gives the options.
    public class Products : Recorder
    {
        public class Settings
        {
            public uint Routine;
            public int Words, Count;
            public List<uint> Secrets;
            public Dictionary<uint, int[]> Written;
        }

        public class Product
        {
            public int Element;
            public uint[] Known, Secret;
            public List<uint> Results = new();
        }

        private readonly List<Product> products = new();
        private Settings settings;
        private Product open;
        private bool done;

        public override void Executed(Block block)
        {
            if (done) return;
            if (settings == null)
            {
                settings = Options.ToObject<Settings>();
                SingleStep(true);
            }
            if (block.Start == settings.Routine) Begin();
            else if (open != null && settings.Written.TryGetValue(block.Start, out var registers))
                open.Results.AddRange(registers.Select(Register));
        }

        public override object Finish() => products;

        /// The routine's factors are at r1 and r2.
        private void Begin()
        {
            open = null;
            done = products.Count == settings.Count;
            if (done) SingleStep(false);
            var element = settings.Secrets.IndexOf(Register(2));
            if (done || element < 0) return;
            open = new Product { Element = element, Known = Read(Register(1)), Secret = Read(Register(2)) };
            products.Add(open);
        }

        private uint Register(int number) => (uint)Cpu.GetRegister(number).RawValue;

        private uint[] Read(uint address) =>
            Enumerable.Range(0, settings.Words).Select(i => Cpu.Bus.ReadDoubleWord(address + 4 * (ulong)i)).ToArray();
    }
}
