using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Skills;

/// <summary>Every folder of skills. Each use reads them again, so a file edited by hand counts at once. Safe on any thread.</summary>
/// <param name="shipped">The skills that come with Lintel, if any do.</param>
/// <param name="data">Holds the user's skills, and the settings that name team folders and what is turned off.</param>
/// <param name="onChanged">Called, on any thread, when the skills may have changed.</param>
internal sealed class SkillShelf(string? shipped, DataFolder data, Action onChanged)
{
    public const string UsersFolder = "skills";

    private const string SettingsFile = "settings.json";
    private const int MostTeamFolders = 20;

    private readonly Dictionary<(string Path, SkillOrigin Origin), FarFolder<SkillFolder>> far = [];
    private volatile IReadOnlyList<string> projects = [];

    public string Users => Path.Combine(data.Root, UsersFolder);

    /// <summary>Names the folders in which the active model lies, and starts to read the skills beside it.</summary>
    public void Follow(IEnumerable<string> modelFolders)
    {
        List<string> now = [.. modelFolders.Distinct().Select(folder => Path.Combine(folder, ".ai-rules", "skills"))];
        if (now.SequenceEqual(projects)) return;
        projects = now;
        foreach (var project in now) Begun(project, SkillOrigin.Project);
        onChanged();
    }

    /// <summary>For Revit's thread, which a network must not hold up.</summary>
    public Rulebook ReadQuickly() => Read(TimeSpan.FromMilliseconds(250));

    public Task<Rulebook> Read() => Task.Run(() => Read(TimeSpan.FromSeconds(2)));

    private Rulebook Read(TimeSpan patience)
    {
        var (teams, off, fault) = ReadSettings();
        List<FarFolder<SkillFolder>> begun =
        [
            .. projects.Select(path => Begun(path, SkillOrigin.Project)),
            .. teams.Select(path => Begun(path, SkillOrigin.Team)),
        ];
        List<SkillFolder> near = [SkillFolder.Read(Users, SkillOrigin.User)];
        if (shipped is not null) near.Add(SkillFolder.Read(shipped, SkillOrigin.Shipped));
        if (fault is not null) near.Insert(0, new(Path.Combine(data.Root, SettingsFile), SkillOrigin.Team, [], fault));
        return new Rulebook([.. begun.Select(folder => folder.Take(patience)), .. near], off);
    }

    private FarFolder<SkillFolder> Begun(string path, SkillOrigin origin)
    {
        lock (far)
        {
            if (!far.TryGetValue((path, origin), out var folder))
                far[(path, origin)] = folder = new(new(path, origin, []), () => SkillFolder.Read(path, origin), onChanged);
            folder.Begin();
            return folder;
        }
    }

    private (List<string> Teams, List<string> Off, string? Fault) ReadSettings()
    {
        try
        {
            if (data.Read(SettingsFile) is not { } text || string.IsNullOrWhiteSpace(text)) return ([], [], null);
            var settings = new Input(Wire.Parse(text), "", Codes.InvalidSkill);
            return (Texts(settings["skillFolders"], MostTeamFolders), Texts(settings["skillsOff"], int.MaxValue), null);
        }
        catch (Exception error) when (error is JsonException or ProblemException or IOException or UnauthorizedAccessException)
        {
            return ([], [], $"The settings cannot be read, so team folders are unknown: {error.Message}");
        }

        static List<string> Texts(Input list, int most) =>
            [.. (list.Optional?.Items(0, most) ?? []).Select(item => item.Text()).Distinct()];
    }
}
