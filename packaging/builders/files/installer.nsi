; Installs for one user, without administrator rights. builders/windows.py defines the upper-case values.
; Games and settings live in another folder, which nothing here touches.

Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Boardgames"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Boardgames"
BrandingText "Boardgames ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boardgames"
!define FILE_TYPE "Boardgames.SavedGame"
!define PROGRAM "$INSTDIR\Boardgames.exe"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${ICONS}${SEPARATOR}boardgames.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}${SEPARATOR}installer.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
; The finish page's second tick box is meant for a read-me, but runs any function.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION CreateDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Boardgames"
!define MUI_LANGDLL_INFO "Language / 언어"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME "InstallerLanguage"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Korean"
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Welcome ${LANG_ENGLISH} "This installs Lost Cities and Pletrix for you alone, so it needs no administrator.$\n$\nIf Boardgames is already installed, it is replaced. Your games and settings stay as they are."
LangString Welcome ${LANG_KOREAN} "잃어버린 도시와 플렉트릭스를 현재 사용자 계정에 설치합니다. 관리자 권한은 필요하지 않습니다.$\n$\nBoardgames가 이미 설치되어 있으면 새 버전으로 바꿉니다. 게임 기록과 설정은 그대로 남습니다."
LangString DesktopShortcut ${LANG_ENGLISH} "Put a shortcut on the desktop"
LangString DesktopShortcut ${LANG_KOREAN} "바탕 화면에 바로 가기 만들기"
LangString GamesStay ${LANG_ENGLISH} "Boardgames will be removed. Your games and settings stay on this computer."
LangString GamesStay ${LANG_KOREAN} "Boardgames를 제거합니다. 게임 기록과 설정은 이 컴퓨터에 그대로 남습니다."
LangString StillOpen ${LANG_ENGLISH} "Boardgames is still open. Close it, then choose Retry. Your game is saved."
LangString StillOpen ${LANG_KOREAN} "Boardgames가 아직 실행 중입니다. 창을 닫은 뒤 다시 시도하세요. 하던 게임은 저장되어 있습니다."
LangString TooOld ${LANG_ENGLISH} "Boardgames needs Windows 10 version 1809 or later. Update Windows, then try again."
LangString TooOld ${LANG_KOREAN} "Boardgames를 사용하려면 Windows 10 버전 1809 이상이 필요합니다. Windows를 업데이트한 뒤 다시 시도하세요."
LangString SavedGame ${LANG_ENGLISH} "Boardgames saved game"
LangString SavedGame ${LANG_KOREAN} "Boardgames 저장된 게임"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Boardgames"
VIAddVersionKey /LANG=0 "FileDescription" "Boardgames installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Boardgames project"

; Windows refuses to open a running program for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer wrote, so that a game saved beside the program is kept.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\boardgames-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\boardgames\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\boardgames-cli.exe"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Function CreateDesktopShortcut
  CreateShortcut "$DESKTOP\Boardgames.lnk" "${PROGRAM}"
FunctionEnd

Section
  ; Version 1809, the oldest that Qt supports. In .onInit, the chosen language would not apply yet.
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 3
    Quit
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}${SEPARATOR}*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Boardgames.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.boardgame" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Boardgames"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Boardgames project"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallerLanguage" "$LANGUAGE"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Boardgames.lnk"
  Delete "$DESKTOP\Boardgames.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.boardgame" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "Software\Classes\.boardgame"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro AnnounceFileTypes
SectionEnd
