namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Antmicro.Renode.Core;
    using Antmicro.Renode.Logging.Profiling;
    using Antmicro.Renode.Peripherals.Bus;
    using Antmicro.Renode.Peripherals.CPU;
    using Antmicro.Renode.Peripherals.UART;
    using Antmicro.Renode.Time;

    /// Runs one job on a machine, and records the watched calls.
    public class Probe
    {
        public const int SliceMicroseconds = 10_000;
        public readonly IBusController Bus;
        public readonly Stubs Stubs;
        public int InterruptDepth => interrupted.Count;

        private const int InstructionsPerMicrosecond = 100;
        /// Reads of one absent register, with nothing written in between, that count as polling.
        private const int PollingReads = 10_000;
        /// How long an idle loop waits for SysTick's handler to call a watched function: 20 ms.
        private const int IdleTurns = 2_000_000;
        private const uint SysTickControl = 0xE000E010, FaultStatus = 0xE000ED28;
        private const uint HardFault = 3, UsageFault = 6;
        /// The emulator's own number for it, which is not ARM's.
        private const ulong SupervisorCall = 2;

        private readonly Job job;
        private readonly CortexM cpu;
        private readonly Code code;
        private readonly HostPort host;
        private readonly UartLink link;
        private readonly Semihosting semihosting;
        private readonly Recording recording;
        private readonly List<Call> calls = new();
        private readonly List<Access> accesses = new();
        private readonly Stack<CallStack> interrupted = new();
        private readonly Dictionary<uint, int> absentReads = new();
        private readonly int usualBlockSize;
        private int? nextBlockSize;
        private readonly Spin spin = new();
        private CallStack stack;
        private Ending ending;
        private uint sp, lastPc;
        private bool contextChanged, resuming;
        private int idleTurns, returns;
        private long budget;

        public Probe(IMachine machine, Job job, Channel channel)
        {
            this.job = job;
            Bus = machine.SystemBus;
            cpu = (CortexM)Bus.GetCPUs().Single();
            code = new Code(job.Code);
            stack = NewStack();
            host = new HostPort(this, Bus, job.Input);
            Bus.Register(host, new BusRangeRegistration(HostPort.Base, HostPort.Size));
            Stubs = new Stubs(job, cpu);
            semihosting = new Semihosting(this, cpu, job.Semihosting);
            if (job.Recording != null) recording = new Recording(job.Recording, this, new Core(cpu), channel);
            Gap.FillAll(this, Bus);
            if (job.Uart) link = new UartLink(machine.GetPeripheralsOfType<IUART>().Single());

            cpu.VectorTableOffset = job.VectorTable;
            sp = Bus.ReadDoubleWord(job.VectorTable);
            cpu.PerformanceInMips = InstructionsPerMicrosecond;
            usualBlockSize = cpu.MaximumBlockSize;
            cpu.SetHookAtBlockEnd(BlockEnded);
            cpu.AddHookAtInterruptBegin(ExceptionTaken);
            cpu.AddHookAtInterruptEnd(_ => ExceptionReturned());
            if (job.Accesses) cpu.SetHookAtMemoryAccess(MemoryAccessed);
        }

        public object Run(Emulation emulation)
        {
            for (budget = job.InstructionLimit; ending == null;)
            {
                var before = cpu.ExecutedInstructions;
                emulation.RunFor(TimeInterval.FromMicroseconds(SliceMicroseconds));
                // A core that sleeps uses up its budget too, unless the probe halted it.
                var halted = resuming || nextBlockSize != null;
                budget -= halted ? (long)(cpu.ExecutedInstructions - before) : InstructionsPerMicrosecond * SliceMicroseconds;
                if (cpu.ExecutedInstructions != before) resuming = false;
                else if (!halted && !SysTickRuns()) Stalled();
                ResumeWithNewBlockSize();
                if (budget <= 0) Stop("limit");
            }
            var finished = calls.Select(call => call.Summary).Where(summary => summary != null);
            return new { Ending = ending, Output = TakeOutput(), Printed = semihosting.Printed.ToArray(), Calls = finished };
        }

        /// Ends the run. If it is stopped for several reasons, the first is reported.
        public void Stop(string kind, uint value = 0)
        {
            if (ending != null) return;
            var open = interrupted.Append(stack).SelectMany(each => each.Active).FirstOrDefault();
            ending = new Ending { Kind = kind, Pc = lastPc, Value = value, Unfinished = open?.Frame.Function ?? recording?.Open };
            cpu.IsHalted = true;
        }

        /// What the firmware gave to host_write since this was last called.
        public byte[] TakeOutput()
        {
            var output = host.Output.ToArray();
            host.Output.SetLength(0);
            return output;
        }

        /// Saves the state outside the core and its RAM, and returns an action that restores it.
        public Action SaveDevices(bool sameRandom)
        {
            var (position, restoreStubs) = (host.Position, Stubs.Save(sameRandom));
            return () =>
            {
                (host.Position, budget, semihosting.Muted) = (position, job.InstructionLimit, true);
                restoreStubs();
                absentReads.Clear();
            };
        }

        /// Renode runs in slices of virtual time, and can drop its translated blocks only between two
        /// slices. So this ends the slice, and Run then sets the new block size.
        public void SingleStep(bool on)
        {
            contextChanged |= recording != null;
            nextBlockSize = on ? 1 : usualBlockSize;
            cpu.IsHalted = true;
        }

        private void ResumeWithNewBlockSize()
        {
            if (nextBlockSize is not int size || ending != null) return;
            nextBlockSize = null;
            cpu.MaximumBlockSize = size;
            cpu.IsHalted = false;
            // The core's thread may sleep through the next slice.
            resuming = true;
        }

        public void TouchedAbsentRegister(uint address, bool isWrite)
        {
            if (isWrite) absentReads.Remove(address);
            else if ((absentReads[address] = absentReads.GetValueOrDefault(address) + 1) == PollingReads)
                Stop("polling", address);
        }

        public void TouchedNothing(uint address)
        {
            var pc = (uint)cpu.PC.RawValue;
            if (pc != address) lastPc = pc;
            Stop(pc == address ? "stray" : "unmapped", address);
        }

        private void MemoryAccessed(ulong pc, MemoryOperation operation, ulong address, ulong _, uint __, ulong ___)
        {
            if (operation == MemoryOperation.InsnFetch) return;
            var isWrite = operation is MemoryOperation.MemoryWrite or MemoryOperation.MemoryIOWrite;
            accesses.Add(new Access { Pc = (uint)pc, Address = (uint)address, IsWrite = isWrite });
        }

        private void BlockEnded(ulong pc, uint count)
        {
            if (count == 0 || ending != null) return;
            if (recording?.Stepping == true)
            {
                if (contextChanged) StopIfFaulted();
                (contextChanged, lastPc) = (false, (uint)pc);
                if (ending == null) recording.Stepped((uint)pc, count);
                return;
            }
            if (code.BlockAt((uint)pc, count) is not Block block)
            {
                // The vector table may have no handler for a fault.
                StopIfFaulted();
                Stop("stray", (uint)pc);
                return;
            }
            if (contextChanged) Resynchronise(block);
            lastPc = block.Last;
            var before = sp;
            if (block.WritesSp) sp = (uint)cpu.SP.RawValue;
            var lowest = Math.Min(before - block.StackDip, sp);
            if (recording == null) stack.Executed(block, before, lowest, accesses);
            else if (ending == null) recording.BlockEnded(block);
            if (spin.IsStuck(block, accesses, cpu) && !SysTickRuns()) Stop("idle");
            accesses.Clear();
            if (before >= job.StackLimit && lowest < job.StackLimit && !OnTaskStack()) Stop("overflow", lowest);
            if ((block.Exit & Traits.Halt) != 0 && (idleTurns++ == 0 ? !SysTickRuns() : idleTurns > IdleTurns))
                Stop("idle");
        }

        /// A scheduler's task stacks lie among the static data, on the process stack pointer.
        private bool OnTaskStack() => (cpu.Control.RawValue & 2) != 0;

        private void ExceptionTaken(ulong cause)
        {
            // An SVC comes here twice: when it asks for its exception, and when the core takes that.
            if (cause == SupervisorCall) return;
            interrupted.Push(stack);
            stack = NewStack();
            contextChanged = true;
            recording?.Interrupted();
        }

        private void ExceptionReturned()
        {
            if (!interrupted.TryPop(out var resumed)) return;
            stack.Close();
            stack = resumed;
            contextChanged = true;
            recording?.Interrupted();
        }

        /// The exception hooks fire before the registers change, so this waits for the next block.
        private void Resynchronise(Block block)
        {
            contextChanged = false;
            sp = (uint)((long)cpu.SP.RawValue - block.SpChange);
            accesses.RemoveAll(access => access.Pc < block.Start || access.Pc >= block.End);
            StopIfFaulted();
        }

        private void StopIfFaulted()
        {
            var exception = (uint)cpu.XProgramStatusRegister & 0x1FF;
            if (exception is >= HardFault and <= UsageFault) Stop("fault", Bus.ReadDoubleWord(FaultStatus));
        }

        /// The core sleeps, or the emulator gave up on an address with no code.
        private void Stalled()
        {
            StopIfFaulted();
            var pc = (uint)cpu.PC.RawValue;
            if (code.BlockAt(pc, 1) == null) Stop("stray", pc);
            else if (link == null || !link.Exchange()) Stop("idle");
        }

        private bool SysTickRuns() => (Bus.ReadDoubleWord(SysTickControl) & 3) == 3;

        private CallStack NewStack() => new(BeginIfWatched, Returned);

        private Call BeginIfWatched(Frame frame)
        {
            if (!job.Watched.Contains(frame.Function)) return null;
            calls.Add(new Call(frame, job.Callees, job.Recorders.ToDictionary(name => name,
                name => (Recorder)Activator.CreateInstance(Type.GetType("Cofferdam." + name, true)))));
            return calls[^1];
        }

        private void Returned()
        {
            idleTurns = 0;
            absentReads.Clear();
            if (++returns >= job.CallLimit && stack.Active.Count == 0) Stop("calls");
        }
    }
}
