using System.Text;
using Lintel.Compiling;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Methods;

/// <summary><c>script.check</c>, <c>script.literals</c> and <c>tools.draft</c>. None needs Revit's thread or a document.</summary>
internal sealed class GuardMethods(ToolStore tools, ToolScripts scripts)
{
    private const int MostTexts = 1000;
    private const int MostQuantities = 2000;

    public void AddTo(RpcServer server)
    {
        server.Add("script.check", Check);
        server.Add("tools.draft", Draft);
        server.Add("script.literals", Literals);
    }

    private static byte[] BytesIn(Input request) => Encoding.UTF8.GetBytes(request["text"].Text());

    private static Given? GivenIn(Input request) => request["given"].Optional is { } given
        ? new(
            [.. given["texts"].Items(0, MostTexts).Select(text => text.Text())],
            [.. given["quantities"].Items(0, MostQuantities).Select(QuantityIn)],
            given["lengthUnit"].Optional?.OneOf("mm", "cm", "dm", "m", "ft", "in"))
        : null;

    private static GivenQuantity QuantityIn(Input quantity) =>
        new(quantity["value"].Number(), quantity["unit"].Optional?.Text(20), quantity["isCount"].Optional?.YesNo() ?? false);

    private async Task<object> Check(Input request)
    {
        var check = new ScriptCheck(GivenIn(request), tools.RevitApi, request["forRevit"].Optional?.YesNo() ?? false);
        return new { Findings = await Find(ToolFile.Parse(BytesIn(request)), check) };
    }

    private Task<object> Literals(Input request)
    {
        var source = ToolFile.Parse(BytesIn(request)).Source;
        return Task.Factory.StartNew<object>(
            () => scripts.Compiler.LiteralsIn(source), CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);
    }

    private async Task<object> Draft(Input request)
    {
        var bytes = BytesIn(request);
        var tool = ToolFile.Parse(bytes);
        var findings = await Find(tool, new(GivenIn(request), tools.RevitApi));
        if (findings.Count == 0) tools.Draft(tool, bytes.Length);
        return new { tool.Name, Hash = findings.Count == 0 ? tool.Hash : null, findings };
    }

    private async Task<IReadOnlyList<Finding>> Find(ToolFile tool, ScriptCheck check)
    {
        List<Finding> findings = [.. await scripts.Check(tool, check)];
        foreach (var part in tool.Parts)
        {
            // A part was written for another request, and its lines are not the script's.
            findings.AddRange((await Find(part, check with { Given = null })).Select(each =>
                new Finding(each.Reason, each.Id, 1, 1, $"{part.Name}, line {each.Line}: {each.Message}", each.Fix)));
        }

        return [.. findings.Select(each => each with { Message = Problem.Clip(each.Message) })];
    }
}
