using System.Security.Principal;

namespace Lintel.Host.Policy;

internal static class WindowsGroups
{
    /// <param name="group">Such as <c>OFFICE\BIM Managers</c>, or a SID, which needs no domain controller.</param>
    public static bool Has(string group)
    {
#if NET
        if (!OperatingSystem.IsWindows()) return false;
#endif
        try
        {
            using var user = WindowsIdentity.GetCurrent();
            var principal = new WindowsPrincipal(user);
            return group.StartsWith("S-1-", StringComparison.Ordinal)
                ? principal.IsInRole(new SecurityIdentifier(group))
                : principal.IsInRole(group);
        }
        catch (SystemException)
        {
            // The domain is out of reach. A group only ever adds, so this errs on the strict side.
            return false;
        }
    }
}
