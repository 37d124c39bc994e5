using Microsoft.CodeAnalysis;

namespace Lintel.Compiler.Catalog;

/// <param name="Api">Paths of the API's assemblies.</param>
internal sealed record MetadataJob(string[] Api)
{
    private const int Format = 1;

    public object Run()
    {
        MetadataReference[] references = [.. Api.Select(Assemblies.Read)];
        var compilation = Assemblies.Over(references);
        var assemblies = references.Select(compilation.GetAssemblyOrModuleSymbol).OfType<IAssemblySymbol>();
        return new { Format, Declarations = assemblies.SelectMany(Declarations.In) };
    }
}
