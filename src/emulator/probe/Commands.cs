namespace Cofferdam
{
    using System.Text;
    using Antmicro.Renode.Core;
    using Antmicro.Renode.Core.Extensions;
    using Antmicro.Renode.PlatformDescription.UserInterface;
    using Antmicro.Renode.Time;
    using Newtonsoft.Json;
    using Newtonsoft.Json.Serialization;

    /// What Renode's monitor can call.
    public static class Commands
    {
        /// `emulation ServeJobs` runs each job that Node sends. Names and paths arrive as JSON, so the
        /// monitor never reads them as commands.
        public static void ServeJobs(this Emulation _)
        {
            var channel = new Channel();
            var settings = new JsonSerializerSettings { ContractResolver = new CamelCasePropertyNamesContractResolver() };
            while (true)
            {
                var (kind, body) = channel.Receive();
                // A job that failed leaves its remaining runs behind.
                if (kind != Message.Job) continue;
                var result = Run(JsonConvert.DeserializeObject<Job>(Encoding.UTF8.GetString(body)), channel);
                channel.Send(Message.Result, Encoding.UTF8.GetBytes(JsonConvert.SerializeObject(result, settings)));
                EmulationManager.Instance.Clear();
            }
        }

        private static object Run(Job job, Channel channel)
        {
            var emulation = EmulationManager.Instance.CurrentEmulation;
            var machine = new Machine();
            emulation.AddMachine(machine);
            machine.LoadPlatformDescription(job.Platform);
            machine.SystemBus.LoadELF(job.Elf);
            // Virtual time then ignores the host's clock, so that runs repeat exactly.
            foreach (var clock in new TimeSourceBase[] { emulation.MasterTimeSource, machine.LocalTimeSource })
                (clock.AdvanceImmediately, clock.Quantum) = (true, TimeInterval.FromMicroseconds(Probe.SliceMicroseconds));
            return new Probe(machine, job, channel).Run(emulation);
        }
    }
}
