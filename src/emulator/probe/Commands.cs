namespace Cofferdam
{
    using System;
    using System.IO;
    using Antmicro.Renode.Core;
    using Antmicro.Renode.Peripherals;
    using Antmicro.Renode.Peripherals.CPU;
    using Newtonsoft.Json;
    using Newtonsoft.Json.Serialization;

    /// What Renode's monitor can call.
    public static class Commands
    {
        /// `cpu RunJob "job.json"` writes job.json.result, and then says so.
        public static void RunJob(this TranslationCPU cpu, string path)
        {
            var job = JsonConvert.DeserializeObject<Job>(File.ReadAllText(path));
            var result = new Probe(cpu.GetMachine(), job).Run(EmulationManager.Instance.CurrentEmulation);
            var settings = new JsonSerializerSettings { ContractResolver = new CamelCasePropertyNamesContractResolver() };
            File.WriteAllText(path + ".result", JsonConvert.SerializeObject(result, settings));
            Console.WriteLine("job finished");
        }
    }
}
