using System.Security;
using System.Text.RegularExpressions;
using Lintel.Host.Data;

namespace Lintel.Host.Skills;

/// <summary>The skills that one folder held when it was read. <c>Fault</c> is why it could not be read, or not all of it.</summary>
internal sealed record SkillFolder(string Path, SkillOrigin Origin, IReadOnlyList<SkillFile> Skills, string? Fault = null)
    : IFarReading<SkillFolder>
{
    public const string FileName = "SKILL.md";

    private const int MostEntries = 1000;
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    // Notepad adds .txt, and Explorer hides that it has.
    private static readonly Regex Main = new(@"^skill(\.md)+(\.txt)?$", AnyCase);
    private static readonly Regex Loose = new(@"^(?!(readme|licen[cs]e|changelog)\b)([^.~].*)\.md$", AnyCase);
    private static readonly Regex Group = new(@"^(\.ai-rules|skills|rules|standards|patterns|workflows)$", AnyCase);

    /// <summary>Never throws. Only a team folder has to exist.</summary>
    public static SkillFolder Read(string path, SkillOrigin origin)
    {
        var skills = new List<SkillFile>();
        try
        {
            if (!System.IO.Path.IsPathRooted(path)) return new(path, origin, [], "Give the folder's full path.");
            var folder = new DirectoryInfo(path);
            if (folder.Exists) Gather(folder, skills, depth: 0);
            // A project's skills lie two folders below its model. If that one is gone too, so is the network.
            else if (origin == SkillOrigin.Team || (origin == SkillOrigin.Project && folder.Parent?.Parent is { Exists: false }))
                return new(path, origin, [], "The folder does not exist or cannot be reached.");
            return new(path, origin, skills);
        }
        catch (Exception error) when (IsOfDisk(error) || error is ArgumentException or NotSupportedException)
        {
            return new(path, origin, skills, error.Message);
        }
    }

    public SkillFolder Failing(string fault) => this with { Fault = fault };

    /// <summary>The office's rules stay in force when the network drops.</summary>
    public SkillFolder After(SkillFolder last) => this is { Fault: not null, Skills.Count: 0 } ? this with { Skills = last.Skills } : this;

    public bool IsSameAs(SkillFolder other) =>
        Fault == other.Fault
        && Skills.Select(skill => (skill.Path, skill.Text)).SequenceEqual(other.Skills.Select(skill => (skill.Path, skill.Text)));

    private static bool IsOfDisk(Exception error) => error is IOException or UnauthorizedAccessException or SecurityException;

    private static void Gather(DirectoryInfo folder, List<SkillFile> skills, int depth)
    {
        var entries = EntriesOf(folder);
        var main = entries.OfType<FileInfo>().FirstOrDefault(file => Main.IsMatch(file.Name));
        if (main is not null) skills.Add(SkillFile.Read(folder.Name, main));
        if (depth > 0 && (main is not null || !Group.IsMatch(folder.Name))) return;

        foreach (var entry in entries)
        {
            if (entry is FileInfo file && main is null && Loose.Match(file.Name) is { Success: true } loose)
                skills.Add(SkillFile.Read(loose.Groups[2].Value, file));
            if (entry is not DirectoryInfo inner || depth > 3 || (inner.Name[0] == '.' && !Group.IsMatch(inner.Name))) continue;
            try
            {
                Gather(inner, skills, depth + 1);
            }
            catch (Exception error) when (IsOfDisk(error))
            {
                skills.Add(new SkillFile(inner.Name, inner.FullName, "", error.Message));
            }
        }
    }

    private static List<FileSystemInfo> EntriesOf(DirectoryInfo folder)
    {
        var entries = folder.EnumerateFileSystemInfos().Take(MostEntries + 1).OrderBy(entry => entry.Name, StringComparer.Ordinal).ToList();
        return entries.Count <= MostEntries ? entries : throw new IOException($"The folder holds more than {MostEntries} entries.");
    }
}
