using Newtonsoft.Json;
using Newtonsoft.Json.Serialization;

namespace Lintel.Compiler.Tests;

/// <summary>Every add-in in Revit may share one Newtonsoft.Json, and so its global settings.</summary>
public sealed class NeighbourTests : IDisposable
{
    private readonly Workbench bench = new();

    public void Dispose()
    {
        JsonConvert.DefaultSettings = null;
        bench.Dispose();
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
