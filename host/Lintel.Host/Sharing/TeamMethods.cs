using System.Collections.Concurrent;
using Lintel.Host.Data;
using Lintel.Host.Files;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Sharing;

/// <summary><c>team.*</c>. A network may hang, so neither method waits for one in the data folder's turn.</summary>
internal sealed class TeamMethods(DataFolder data, ToolStore tools, ToolLinks links, RpcServer server)
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(1);

    // It differs from every reading, so that whoever gave up waiting for the first is told of it.
    private static readonly TeamFolder Unread = new([], "");

    private readonly ConcurrentDictionary<string, FarFolder<TeamFolder>> far = new();

    public void Add()
    {
        server.Add("team.list", request => Apart(() => List(request["folder"].Text(ToolLink.LongestPath), Page.OffsetOf(request))));
        server.Add("team.publish", Publish);
    }

    private static Task<object> Apart(Func<object> work) =>
        Task.Factory.StartNew(work, CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);

    private static object Write(ToolLink link, FolderFiles files, string? replaces)
    {
        if (TeamFolder.FaultOf(link.Place) is { } fault)
            throw new ProblemException(Codes.FileError, fault, "Check the path and the network.");
        var names = link.Path == "." ? [] : link.Path.Split('/');
        if (names.Length > TeamFolder.DeepestTool || names.Any(name => FileNames.Safe(name) != name))
            throw new ProblemException(Codes.InvalidPath, "That is no plain path inside the team folder.", "Rename its folder.");

        var folder = new DirectoryInfo(Path.Combine([link.Place, .. names]));
        var isAsSeen = replaces is null
            ? !folder.Exists || !folder.EnumerateFileSystemInfos().Any()
            : FolderFiles.Read(folder).Digest == replaces;
        if (!isAsSeen)
            throw new ProblemException(Codes.NameTaken, $"The team folder has something else in {link.Path}.", "Look at it again.");
        using var batch = new FileBatch();
        files.WriteTo(folder, batch);
        batch.Commit();
        return RpcServer.Nothing;
    }

    private object List(string path, int offset)
    {
        var folder = far.GetOrAdd(
            path, _ => new(Unread, () => TeamFolder.Read(path), () => server.Notify("team.changed", new { Folder = path })));
        if (offset == 0) folder.Begin();
        var reading = folder.Take(Patience);
        var page = Page.Of(reading.Tools, offset);
        return new { page.Items, page.Total, reading.Fault };
    }

    private async Task<object> Publish(Input request)
    {
        var tool = tools.Find(ToolFile.NameIn(request["name"]), RibbonFile.HashIn(request["hash"]));
        var (link, files) = (ToolLink.In(request["link"], tool.Hash), FolderFiles.In(request["files"]));
        var replaces = request["replaces"].Optional?.Text();
        await Apart(() => Write(link, files, replaces));
        return await data.InTurn(() =>
        {
            using var batch = new FileBatch();
            links.Add(tool.Name, link, batch);
            batch.Commit();
            if (far.TryGetValue(link.Place, out var folder)) folder.Begin();
            server.Notify("tools.changed", RpcServer.Nothing);
            return RpcServer.Nothing;
        });
    }
}
