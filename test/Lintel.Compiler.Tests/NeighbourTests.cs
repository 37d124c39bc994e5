using System.Runtime.Loader;
using Newtonsoft.Json;
using Newtonsoft.Json.Serialization;

namespace Lintel.Compiler.Tests;

/// <summary>Every add-in in Revit may share one Newtonsoft.Json, and so its global settings, or bring copies of its own.</summary>
public sealed class NeighbourTests : IDisposable
{
    private readonly Workbench bench = new();

    public void Dispose()
    {
        JsonConvert.DefaultSettings = null;
        bench.Dispose();
    }

    [Fact]
    public void References_AfterAnotherAddInLoadsDuplicates_AreTheSame()
    {
        var before = ScriptReferences.ForRunningProcess();
        var neighbour = new AssemblyLoadContext("Another add-in");
        neighbour.LoadFromAssemblyPath(typeof(JsonConvert).Assembly.Location);
        neighbour.LoadFromAssemblyPath(Workbench.CompilerDll);

        Assert.Equal(before, ScriptReferences.ForRunningProcess());
        Assert.DoesNotContain(typeof(JsonConvert).Assembly.Location, before);
        Assert.Equal(before.Select(Path.GetFileName).Distinct(), before.Select(Path.GetFileName));
    }

    [Fact]
    public void Compile_AfterAnotherAddInSetsJsonDefaults_Works()
    {
        JsonConvert.DefaultSettings = () => new()
        {
            Formatting = Formatting.Indented,
            ContractResolver = new DefaultContractResolver { NamingStrategy = new SnakeCaseNamingStrategy() },
        };
        Assert.Equal(7, Workbench.Run(bench.Compile("return 7;")));

        JsonConvert.DefaultSettings = null;
        using var later = bench.NewCompiler();
        Assert.Equal(7, Workbench.Run(later.Compile(new("return 7;", []))));
        Assert.Null(later.ProcessId);
    }
}
