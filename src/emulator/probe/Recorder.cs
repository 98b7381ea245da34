namespace Cofferdam
{
    public struct Access
    {
        public uint Pc, Address;
        public bool IsWrite;
    }

    /// Observes one call of a watched function. A job names the subclasses that it wants, and each
    /// call gets new instances. Interrupt handlers are left out of the call that they interrupt.
    public abstract class Recorder
    {
        /// A load or store, ahead of the block that made it.
        public virtual void Accessed(Access access) { }

        /// The emulator also ends blocks at the end of a time slice, so equal paths can come in
        /// different blocks.
        public virtual void Executed(Block block) { }

        /// The call has returned. The result reaches TypeScript as JSON.
        public abstract object Finish();
    }
}
