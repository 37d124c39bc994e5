using Lintel.Host.Changes;
using Lintel.Host.Llm;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Policy;

/// <summary>The rules as one request finds them. Each file must allow a thing, and none is allowed while one cannot be read.</summary>
internal sealed class Rules(IReadOnlyList<Terms> all, Problem? fault, ToolMakeup makeup, TrustedFolders trusted)
{
    private readonly Dictionary<Terms, HashSet<string>> trustedHashes = [];

    public Problem? Fault => fault;

    public string? Contact => all.Select(terms => terms.Contact).FirstOrDefault(contact => contact is not null);

    public bool AllowsChanges => Allow(terms => !terms.IsReadOnly);

    public bool AllowsExports => Allow(terms => terms.AllowsExports);

    public bool AllowsCode => Allow(terms => terms.AllowsCode);

    public bool AllowsImports => Allow(terms => terms.Granted.MayImport);

    public bool AllowsWarnings => Allow(terms => !terms.WarningsRollBack);

    public Problem? McpRefusal => Allow(terms => terms.AllowsMcp) ? null : Refusal("Office rules forbid MCP.", "公司规则禁止使用 MCP。");

    public IReadOnlyList<string> Groups => [.. all.SelectMany(terms => terms.Groups).Distinct()];

    /// <summary>Null for any.</summary>
    public IReadOnlyList<Endpoint>? LlmEndpoints => Allow(terms => terms.LlmEndpoints is null)
        ? null
        : [.. all.SelectMany(terms => terms.LlmEndpoints ?? []).Distinct().Where(endpoint => RefusalOf(endpoint) is null)];

    /// <summary>Null for all.</summary>
    public IReadOnlyList<string>? ToolSets => Allow(terms => terms.Granted.Has(Grant.EverySet))
        ? null
        : [.. makeup.Sets.Append(Grant.Scripts).Where(set => Allow(terms => terms.Granted.Has(set)))];

    /// <summary>A later file's count only if the earlier ones would let the user import the same documents.</summary>
    public IReadOnlyList<string> DocumentFolders => fault is not null ? [] :
    [
        .. all.Where((_, at) => all.Take(at).All(earlier => earlier.Granted.MayImport))
            .SelectMany(terms => terms.Granted.DocumentFolders).Distinct(),
    ];

    public ConfirmRules Confirm => new(
        all.Min(terms => terms.Confirm.DeletingOver),
        all.Any(terms => terms.Confirm.ModelExports),
        all.Any(terms => terms.Confirm.McpWrites));

    public static void Require(Problem? refusal)
    {
        if (refusal is not null) throw new ProblemException(refusal);
    }

    public Problem Refusal(string message, string? chinese = null) => fault ?? new(
        Codes.PolicyRefused,
        message,
        Contact is { } contact ? $"If you need it, ask: {contact}" : "If you need it, ask whoever manages Lintel.")
    {
        Chinese = chinese is null ? null : $"{chinese}\n如有需要，请联系{(Contact is null ? " Lintel 管理员。" : $"：{Contact}")}",
    };

    public Problem? RefusalOf(Endpoint endpoint) => Allow(terms => terms.LlmEndpoints?.Contains(endpoint) ?? true)
        ? null
        : Refusal($"Office rules do not allow the LLM at {endpoint.Address}.");

    /// <summary>Why it may not run.</summary>
    public Problem? RefusalOf(ToolFile tool) => fault ?? (all.Count == 0 ? null : makeup.Within(tool)
        .Select(each => each.Effect switch
        {
            Effect.Write when !AllowsChanges => ReadOnly(),
            Effect.File when !AllowsExports => NoExports(),
            _ => RefusalOfScript(each),
        })
        .FirstOrDefault(refusal => refusal is not null));

    /// <summary>Why it may not be saved, approved or pinned. What it would do is judged when it runs.</summary>
    public Problem? RefusalToKeep(ToolFile tool) =>
        fault ?? (all.Count == 0 ? null : makeup.Within(tool).Select(RefusalOfScript).FirstOrDefault(refusal => refusal is not null));

    /// <summary>By what a run did, whatever its tools declare.</summary>
    public void RequireOutcome(bool changesModel, bool writesFiles, IReadOnlyList<RevitWarning> warnings)
    {
        if (changesModel && !AllowsChanges) Require(ReadOnly());
        if (writesFiles && !AllowsExports) Require(NoExports());
        if (warnings.Count > 0 && !AllowsWarnings)
            Require(Refusal(
                $"Office rules take back any change that Revit warns of: {warnings[0].Message}",
                $"按公司规则，引起 Revit 警告的修改已撤回：{warnings[0].Message}"));
    }

    public void RequireImports() => Require(AllowsImports ? null : Refusal("Office rules allow only the office's documents."));

    public bool HoldsOwnCode(ToolFile tool) => makeup.Within(tool).Any(makeup.IsOwnCode);

    private bool Allow(Func<Terms, bool> allows) => fault is null && all.All(allows);

    private Problem ReadOnly() =>
        Refusal("Office rules let Lintel read the model, and not change it.", "公司规则只允许 Lintel 读取模型，不允许修改。");

    private Problem NoExports() => Refusal("Office rules forbid exports.", "公司规则禁止导出。");

    private Problem? RefusalOfScript(ToolFile tool)
    {
        if (makeup.OriginalOf(tool) is { } original)
        {
            return Allow(terms => terms.Granted.Has(original.Set))
                ? null
                : Refusal(
                    $"Office rules do not give you the tool set \"{original.Set}\", which {original.Name} is in.",
                    $"{original.Name} 属于工具集“{original.Set}”，公司规则未向你开放此工具集。");
        }

        if (AllowsCode || !makeup.IsOwnCode(tool)) return null;
        var hash = TrustedFolders.HashOf(tool.Source.Body);
        return Allow(terms => terms.AllowsCode || Trusts(terms, hash))
            ? null
            : Refusal(
                $"Office rules forbid code that the office has not trusted. This script's hash is {hash}.",
                $"公司规则禁止未经公司信任的代码。此脚本的哈希值为 {hash}。");
    }

    private bool Trusts(Terms terms, string hash)
    {
        if (terms.Granted.TrustedHashes.Contains(hash)) return true;
        if (!trustedHashes.TryGetValue(terms, out var hashes))
            trustedHashes[terms] = hashes = trusted.HashesIn(terms.Granted.TrustedFolders);
        return hashes.Contains(hash);
    }
}
