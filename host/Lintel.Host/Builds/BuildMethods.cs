using Lintel.Host.Methods;
using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Host.Builds;

/// <summary><c>builds.*</c>.</summary>
internal sealed class BuildMethods(BuildShelf shelf, ActiveModel model, IRevitWindow window)
{
    /// <summary>Of a large selection, only so many are looked up.</summary>
    private const int MostSelected = 5;

    public void AddTo(RpcServer server)
    {
        server.Add("builds.list", request => Task.Run<object>(() => List(Page.OffsetOf(request))));
        server.Add("builds.open", Open);
        server.Add("builds.ofSelection", OfSelection);
    }

    private static object Opened(OpenDocument open, Build build) =>
        new { Build = build.Id, build.Time, build.Label, Steps = Calls.Restored(open.Document, build.Request) };

    private Page List(int offset) => Page.Of<object>(
        [
            .. shelf.Ids().SelectMany(id => shelf.Versions(id).Take(1))
                .Select(build => new { Build = build.Id, build.Time, build.Label, build.Request.Steps, build.Request.Names }),
        ],
        offset);

    private async Task<object> Open(Input request)
    {
        var id = BuildShelf.IdIn(request["build"]);
        var versions = await Task.Run(() => shelf.Versions(id).ToList());
        return await model.Run(request, open => Opened(open, Standing.Required(open.Document, versions)));
    }

    private async Task<object> OfSelection(Input request)
    {
        var selected = await model.Run(request, open => Calls.UniqueIds(open.Document, window.Selection.Take(MostSelected)));
        var naming = await Task.Run(() => shelf.Naming(selected).Select(id => shelf.Versions(id).ToList()).ToList());
        if (naming.Count == 0) return new { Found = (object?)null };
        return await model.Run<object>(request, open => new
        {
            Found = naming.Select(versions => Standing.Of(open.Document, versions)).OfType<Build>()
                .Where(build => selected.Any(build.Stamps.ContainsKey))
                .Select(build => new { Build = build.Id, build.Label }).FirstOrDefault(),
        });
    }
}
