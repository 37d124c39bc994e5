using Lintel.Host.Llm;
using Lintel.Host.Rpc;

namespace Lintel.Host.Policy;

/// <summary>What one policy file says to this user.</summary>
internal sealed class Terms
{
    private const int Format = 1;

    public Terms(Input file, Func<string, bool> isMember, IReadOnlyList<string> sets)
    {
        // Before the keys, since a later format has others.
        if (file["format"].Whole(1) > Format) throw file["format"].Fault("is that of a newer Lintel.");
        file.Only(
        [
            "format", "contact", "readOnly", "exports", "generatedCode", "mcp", "llmEndpoints", "warningsRollBack", "confirm", "groups",
            .. Grant.Keys,
        ]);
        Contact = string.IsNullOrWhiteSpace(file["contact"].Optional?.Text()) ? null : file["contact"].Text(200).Trim();
        IsReadOnly = Says(file, "readOnly") ?? false;
        AllowsExports = Says(file, "exports") ?? true;
        AllowsMcp = Says(file, "mcp") ?? true;
        WarningsRollBack = Says(file, "warningsRollBack") ?? false;
        LlmEndpoints = file.Has("llmEndpoints") ? [.. Grant.ListIn(file, "llmEndpoints", 100).Select(EndpointIn)] : null;
        if (file.Has("confirm"))
        {
            var confirm = file["confirm"].Only("deletingOver", "modelExports", "mcpWrites");
            Confirm = new(
                confirm.Has("deletingOver") ? confirm["deletingOver"].Whole() : null,
                Says(confirm, "modelExports") ?? false,
                Says(confirm, "mcpWrites") ?? false);
        }

        var everybody = Granted = Grant.In(file, sets, isOpen: true);
        foreach (var key in file.Has("groups") ? file["groups"].Keys : [])
        {
            var group = file["groups"][key];
            var (name, added) = (Grant.NameIn(group with { Token = key }), AddedBy(group, everybody, sets));
            if (!isMember(name)) continue;
            Groups.Add(name);
            Granted = Granted.With(added);
        }

        ForbidsCode = Says(file, "generatedCode") == false;
    }

    public string? Contact { get; }

    public bool IsReadOnly { get; }

    public bool AllowsExports { get; }

    public bool ForbidsCode { get; }

    public bool AllowsCode => !ForbidsCode && Granted.Has(Grant.Scripts);

    public bool AllowsMcp { get; }

    public bool WarningsRollBack { get; }

    /// <summary>Null allows any.</summary>
    public IReadOnlyList<Endpoint>? LlmEndpoints { get; }

    public ConfirmRules Confirm { get; } = new(null, false, false);

    /// <summary>Those of its groups that the user is in.</summary>
    public List<string> Groups { get; } = [];

    public Grant Granted { get; }

    private static bool? Says(Input given, string key) => given.Has(key) ? given[key].YesNo() : null;

    private static Endpoint EndpointIn(Input address)
    {
        try
        {
            return Endpoint.In(address);
        }
        catch (ProblemException error)
        {
            throw address.Fault($"is no address. {error.Message}");
        }
    }

    /// <summary>A group that is meant to take something away would silently take nothing.</summary>
    private static Grant AddedBy(Input group, Grant everybody, IReadOnlyList<string> sets)
    {
        const string OnlyAdds = "would take nothing away: a group only adds to what everybody has. Set that key outside groups too.";
        var added = Grant.In(group.Only(Grant.Keys), sets, isOpen: false);
        if (group.Has("toolSets") && everybody.Has(Grant.EverySet) && !added.Has(Grant.EverySet)) throw group["toolSets"].Fault(OnlyAdds);
        return group.Has("importDocuments") && everybody.MayImport && !added.MayImport
            ? throw group["importDocuments"].Fault(OnlyAdds)
            : added;
    }
}

/// <summary>Which applies the user must confirm inside Revit.</summary>
internal sealed record ConfirmRules(int? DeletingOver, bool ModelExports, bool McpWrites);
