using Lintel.Host.Tools;

namespace Lintel.Host.Policy;

/// <summary>What a tool is made of, judged by its script and never by its name, its set or the folder that it lies in.</summary>
internal sealed class ToolMakeup(ToolStore tools)
{
    private readonly Lazy<ILookup<string, ToolFile>> shipped = new(
        () => tools.AllShipped().ToLookup(tool => tool.Source.Body), LazyThreadSafetyMode.PublicationOnly);

    public IReadOnlyList<string> Sets =>
        [.. shipped.Value.SelectMany(same => same).Select(tool => tool.Set).Distinct().OrderBy(set => set, StringComparer.Ordinal)];

    /// <summary>The tool of Lintel's own that it is, or is a copy of with other values.</summary>
    public ToolFile? OriginalOf(ToolFile tool) => shipped.Value[tool.Source.Body]
        .FirstOrDefault(original => (original.Effect, original.OwnsTransactions) == (tool.Effect, tool.OwnsTransactions));

    public bool IsOwnCode(ToolFile tool) => OriginalOf(tool) is null && StepScripts.CallsIn(tool.Source.Body) is null;

    /// <summary>It, its parts and what its steps call. Which tools a script calls shows only as it runs.</summary>
    public IEnumerable<ToolFile> Within(ToolFile tool) => [.. Within(tool, [])];

    private IEnumerable<ToolFile> Within(ToolFile tool, HashSet<string> seen) => (StepScripts.CallsIn(tool.Source.Body) ?? [])
        .Where(name => tool.Parts.All(part => part.Name != name) && tools.IsBuiltIn(name) && seen.Add(name))
        .Select(tools.Shipped)
        .Concat(tool.Parts)
        .SelectMany(called => Within(called, seen))
        .Prepend(tool);
}
