namespace Cofferdam
{
    using System;

    /// A variable that a recording sets or reads back.
    public class Variable
    {
        public uint Address;
        public int Size;
        /// Whether the call loaded a byte of it that the call had not first overwritten.
        public bool WasRead { get; private set; }

        private bool[] overwritten;

        public void Begin()
        {
            WasRead = false;
            overwritten ??= new bool[Size];
            Array.Clear(overwritten);
        }

        public void Accessed(uint address, uint bytes, bool isStore)
        {
            var end = Math.Min((long)address + bytes - Address, Size);
            for (var i = Math.Max((long)address - Address, 0); i < end; i++)
            {
                if (isStore) overwritten[i] = true;
                else WasRead |= !overwritten[i];
            }
        }
    }
}
