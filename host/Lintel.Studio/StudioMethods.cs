using Lintel.Host;
using Lintel.Host.Arguments;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Lintel.StandIn;

namespace Lintel.Studio;

/// <summary><c>studio.*</c>: what a user does in Revit's own window.</summary>
internal sealed class StudioMethods(LintelHost host, StudioWindow window)
{
    private const int IdsInAPage = 50_000;

    private readonly Uploads uploads = new();

    public void AddTo(RpcServer server)
    {
        server.Add("studio.open", Open);
        server.Add("studio.state", request =>
        {
            var offset = Page.OffsetOf(request);
            return host.Queue.Run(() => State(offset));
        });
        server.Add("studio.select", Select);
        server.Add("studio.saveAs", request =>
        {
            var file = FileIn(request);
            return InDocument(() => StandInRevit.SaveAs(window.ActiveDocument!, file));
        });
        server.Add("studio.undo", _ => InDocument(() => window.Undo()));
        server.Add("studio.redo", _ => InDocument(() => window.Redo()));
        server.AddImmediate("studio.picked", EndPick);
        window.ShowAsked += () => server.Notify("studio.show", RpcServer.Nothing);
        window.ViewOpened += () => server.Notify("studio.opened", RpcServer.Nothing);
        window.Picking += kind => server.Notify("studio.picking", new { Kind = (object?)kind });
    }

    private async Task<object> Open(Input request)
    {
        var file = request["file"].Optional is { } given ? FileIn(given) : null;
        var isNew = request["isNew"].Optional?.YesNo() ?? false;
        if (uploads.Add(request) is not { } building) return new { Document = (object?)null };
        var source = isNew ? null : Hashes.Of(building);
        return new { Document = await host.Queue.Run(() => Load(building, file, source)) };
    }

    private static StandInFile FileIn(Input file)
    {
        return new(
            PathIn(file.Only("path", "central", "cloud")["path"]),
            file["central"].Optional is { } central ? PathIn(central) : null,
            file["cloud"].Optional is { } cloud ? (GuidIn(cloud["project"]), GuidIn(cloud["model"])) : null);

        static string PathIn(Input path) =>
            path.Text(500) is var text && text.IndexOfAny(['/', '\\']) >= 0 && new StandInFile(text, null, null).Title.Trim().Length > 0
                ? text
                : throw path.MustBe("a folder and a file's name");

        static Guid GuidIn(Input guid) => Guid.TryParse(guid.Text(), out var found) ? found : throw guid.MustBe("a GUID");
    }

    private DocumentInfo? Load(string building, StandInFile? file, string? source)
    {
        try
        {
            window.Open(building);
            window.Source = source;
            StandInRevit.SaveAs(window.ActiveDocument!, file);
            return host.ActiveDocument;
        }
        catch (InvalidDataException fault)
        {
            throw new ProblemException(Codes.InvalidBuilding, fault.Message, "The open model was left as it is. Open another file.");
        }
    }

    private object State(int offset) => new
    {
        Undo = window.ActiveDocument is { } undone ? StandInRevit.UndoName(undone) : null,
        Redo = window.ActiveDocument is { } redone ? StandInRevit.RedoName(redone) : null,
        Selection = window.Selection.Skip(offset).Take(IdsInAPage).Select(id => id.ToText()).ToList(),
    };

    private Task<object> Select(Input request)
    {
        var ids = request["elements"].Items().Select(WireValues.Id).ToList();
        return InDocument(() => window.Selection = ids);
    }

    private object EndPick(Input request)
    {
        window.EndPick(request["picked"].Optional is not { } picked
            ? null
            : new Picked(
                [.. picked["points"].Items().Select(point => point.Items(2, 2).Select(WireValues.Millimetres).ToArray())],
                [.. picked["elements"].Items().Select(id => WireValues.Id(id).ToText())]));
        return RpcServer.Nothing;
    }

    private Task<object> InDocument(Action work) => host.Queue.Run(() =>
    {
        if (window.ActiveDocument is null) throw OpenDocuments.NoDocument();
        work();
        return RpcServer.Nothing;
    });
}
