# Model-written and model-labelled. A request with no study should be asked about.
- say: ["dipole moment of pyridine", "and pyrimidine too"]
  before: 'report(dipole("pyridine"))'
  study: ['report(dipole(["pyridine","pyrimidine"]))']
- say: ["HOMO-LUMO gap of furan", "Swap in thiophene."]
  before: 'report(gap("furan"))'
  study: ['report(gap("thiophene"))']
- say: ["proton affinity of ammonia", "Close to the NIST number, good. Let's extend the table with methylamine and dimethylamine."]
  before: 'report(proton_affinity("ammonia"))'
  study: ['report(proton_affinity(["ammonia","methylamine","dimethylamine"]))']
- say: ["polarizability of methane", "sorry, meant silane"]
  before: 'report(polarizability("methane"))'
  study: ['report(polarizability("silane"))']
- say: ["IR spectrum of acetone", "That doesn't match my sample at all, so maybe what I have is propanal. Show me that one."]
  before: 'report(ir_spectrum("acetone"))'
  study: ['report(ir_spectrum("propanal"))', 'report(ir_spectrum(["acetone","propanal"]))']
- say: ["optimise H2S", "its selenium analogue next"]
  before: 'report(relax("H2S"))'
  study: ['report(relax("H2Se"))', 'report(relax(["H2S","H2Se"]))', 'report(relax(substitute("H2S","Se",element="S")))']
- say: ["electron affinity of the F atom", "Interesting. I want chlorine and bromine atoms next to it, to see if the anomaly shows up."]
  before: 'report(electron_affinity("F"))'
  study: ['report(electron_affinity(["F","Cl","Br"]))']
- say: ["gas-phase acidity of acetic acid", "formic rather than acetic"]
  before: 'report(gas_phase_acidity("acetic acid"))'
  study: ['report(gas_phase_acidity("formic acid"))']
- say: ["energy of water.xyz", "Oops, wrong file. The one I care about is \"my dimer.xyz\"."]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("my dimer.xyz")))']
- say: ["dipole of SMILES CC#N", "ditto C=CC#N"]
  before: 'report(dipole(smiles("CC#N")))'
  study: ['report(dipole(smiles("C=CC#N")))', 'report(dipole(smiles(["CC#N","C=CC#N"])))']
- say: ["inversion barrier of ammonia", "Pretty low, as expected. Phosphine ought to be far stiffer, can you check?"]
  before: 'report(inversion_barrier("ammonia"))'
  study: ['report(inversion_barrier("phosphine"))', 'report(inversion_barrier(["ammonia","phosphine"]))']
- say: ["dipoles of HF, HCl and HBr", "lose the HBr"]
  before: 'report(dipole(["HF","HCl","HBr"]))'
  study: ['report(dipole(["HF","HCl"]))']
- say: ["gaps of benzene, pyridine and pyrrole", "Pyrrole doesn't really belong in this series. Put pyrazine in its place."]
  before: 'report(gap(["benzene","pyridine","pyrrole"]))'
  study: ['report(gap(["benzene","pyridine","pyrazine"]))']
- say: ["ionisation energies of N2, CO and NO", "only the first two"]
  before: 'report(ionisation_energy(["N2","CO","NO"]))'
  study: ['report(ionisation_energy(["N2","CO"]))']
- say: ["enthalpy of formation of ethane", "OK that's usable. Carry on with propane and butane, keeping ethane in the list."]
  before: 'report(formation_enthalpy("ethane"))'
  study: ['report(formation_enthalpy(["ethane","propane","butane"]))']
- say: ["entropy of CO2 at 500 K", "N2O, same conditions"]
  before: 'report(entropy("CO2",temperature=500))'
  study: ['report(entropy("N2O",temperature=500))', 'report(entropy(["CO2","N2O"],temperature=500))']
- say: ["B3LYP dipole of formamide", "Nice and big. Does urea come out any larger at that level?"]
  before: 'method(functional="B3LYP"); report(dipole("formamide"))'
  study: ['method(functional="B3LYP"); report(dipole(["formamide","urea"]))', 'method(functional="B3LYP"); report(dipole("urea"))', 'method(functional="B3LYP"); report(dipole("urea")-dipole("formamide"))']
- say: ["reaction energy of ethylene + H2 -> ethane", "start from acetylene instead"]
  before: 'report(reaction_energy(["ethylene","H2"],["ethane"]))'
  study: ['report(reaction_energy(["acetylene","H2"],["ethane"]))']
- say: ["reaction enthalpy of CH4 + O2 -> CO2 + H2O", "Looks sensible. Now burn methanol the same way."]
  before: 'report(reaction_enthalpy(["CH4","O2"],["CO2","H2O"]))'
  study: ['report(reaction_enthalpy(["methanol","O2"],["CO2","H2O"]))', 'report(reaction_enthalpy(["CH4","O2"],["CO2","H2O"])); report(reaction_enthalpy(["methanol","O2"],["CO2","H2O"]))']
- say: ["binding energy of the benzene dimer stacked at 3.8 angstrom", "Hardly bound. Make the top one hexafluorobenzene and leave the spacing alone."]
  before: 'report(binding_energy(dimer("benzene",distance=3.8)))'
  study: ['report(binding_energy(dimer("benzene",distance=3.8,other="hexafluorobenzene")))']
- say: ["atomization energy of N2", "redo w/ PBE0"]
  before: 'report(atomization_energy("N2"))'
  study: ['method(functional="PBE0"); report(atomization_energy("N2"))']
- say: ["PBE HOMO of butadiene", "Way too shallow, typical GGA. Give me B3LYP alongside it."]
  before: 'method(functional="PBE"); report(homo("butadiene"))'
  study: ['method(functional=["PBE","B3LYP"]); report(homo("butadiene"))']
- say: ["LDA dipole of CO", "BLYP as well pls"]
  before: 'method(functional="LDA"); report(dipole("CO"))'
  study: ['method(functional=["LDA","BLYP"]); report(dipole("CO"))']
- say: ["HOMO of water with LDA, PBE and PBE0", "Nobody is going to take the LDA number seriously, so leave it out."]
  before: 'method(functional=["LDA","PBE","PBE0"]); report(homo("water"))'
  study: ['method(functional=["PBE","PBE0"]); report(homo("water"))']
- say: ["binding energy of \"my dimer.xyz\"", "switch on D3"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: ['method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))']
- say: ["binding energy of the ethylene dimer at 4 angstrom with D3", "I suspect that's all dispersion. What's left if you take the correction off?"]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene",distance=4)))'
  study: ['method(dispersion="none"); report(binding_energy(dimer("ethylene",distance=4)))', 'report(binding_energy(dimer("ethylene",distance=4)))', 'method(dispersion=["d3","none"]); report(binding_energy(dimer("ethylene",distance=4)))']
- say: ["methane dimer binding energy at 3.7 angstrom with D2", "D3, not D2"]
  before: 'method(dispersion="d2"); report(binding_energy(dimer("methane",distance=3.7)))'
  study: ['method(dispersion="d3"); report(binding_energy(dimer("methane",distance=3.7)))']
- say: ["energy of methanol with hgrid 0.45", "I don't trust a grid that coarse. Go down to 0.3."]
  before: 'method(hgrid=0.45); report(energy("methanol"))'
  study: ['method(hgrid=0.3); report(energy("methanol"))']
- say: ["forces on formaldehyde", "grid spacing 0.18 angstrom"]
  before: 'report(forces("formaldehyde"))'
  study: ['method(hgrid="0.18 angstrom"); report(forces("formaldehyde"))']
- say: ["electron affinity of the OH radical", "The anion's tail is probably getting clipped by the box. Push crmult up to 9."]
  before: 'report(electron_affinity("OH"))'
  study: ['method(crmult=9); report(electron_affinity("OH"))']
- say: ["atomization energy of CO2", "try the Krack pseudos"]
  before: 'report(atomization_energy("CO2"))'
  study: ['method(pseudopotential="krack"); report(atomization_energy("CO2"))', 'method(pseudopotential=["nlcc","krack"]); report(atomization_energy("CO2"))']
- say: ["optimise hydrogen peroxide", "The torsion is so soft that I doubt it's converged. Tighten the forces to 1e-4 Ha/bohr."]
  before: 'report(relax("hydrogen peroxide"))'
  study: ['method(force_tolerance=0.0001); report(relax("hydrogen peroxide"))']
- say: ["relax glycine", "allow 300 steps"]
  before: 'report(relax("glycine"))'
  study: ['method(max_steps=300); report(relax("glycine"))']
- say: ["energy of NO2", "SCF looked shaky there. Let it go for up to 200 iterations, with gnrm_cv at 1e-5."]
  before: 'report(energy("NO2"))'
  study: ['method(itermax=200,gnrm_cv=0.00001); report(energy("NO2"))']
- say: ["orbital energies of ethylene", "include six virtuals"]
  before: 'report(orbital_energies("ethylene"))'
  study: ['method(empty_orbitals=6); report(orbital_energies("ethylene"))']
- say: ["energy of naphthalene", "Fine. I'm curious whether the linear-scaling mode gives the same, so run it with that."]
  before: 'report(energy("naphthalene"))'
  study: ['method(linear_scaling=True); report(energy("naphthalene"))', 'method(linear_scaling=[False,True]); report(energy("naphthalene"))']
- say: ["dipole of acetonitrile", "in water now"]
  before: 'report(dipole("acetonitrile"))'
  study: ['method(solvent="water"); report(dipole("acetonitrile"))', 'method(solvent=["none","water"]); report(dipole("acetonitrile"))']
- say: ["solvation energy of phenol in water", "Good, but we actually run the reaction in EtOH."]
  before: 'method(solvent="water"); report(solvation_energy("phenol"))'
  study: ['method(solvent="ethanol"); report(solvation_energy("phenol"))', 'method(solvent=["water","ethanol"]); report(solvation_energy("phenol"))']
- say: ["gap of aniline in ethanol", "back to gas phase"]
  before: 'method(solvent="ethanol"); report(gap("aniline"))'
  study: ['report(gap("aniline"))', 'method(solvent="none"); report(gap("aniline"))']
- say: ["dipole of DMSO in implicit water", "Strongly polarised! Put a mesitylene value beside that for the nonpolar limit."]
  before: 'method(solvent="water"); report(dipole("DMSO"))'
  study: ['method(solvent=["water","mesitylene"]); report(dipole("DMSO"))']
- say: ["PBE0 polarizability of HCl with hgrid 0.3", "default grid again"]
  before: 'method(functional="PBE0",hgrid=0.3); report(polarizability("HCl"))'
  study: ['method(functional="PBE0"); report(polarizability("HCl"))']
- say: ["B3LYP frequencies of formic acid with D3", "That took forever. Forget the hybrid and use whatever the default is, but keep the dispersion."]
  before: 'method(functional="B3LYP",dispersion="d3"); report(frequencies("formic acid"))'
  study: ['method(dispersion="d3"); report(frequencies("formic acid"))', 'method(functional="PBE",dispersion="d3"); report(frequencies("formic acid"))']
- say: ["BLYP energy of urea in water with hgrid 0.35", "reset all settings to defaults"]
  before: 'method(functional="BLYP",solvent="water",hgrid=0.35); report(energy("urea"))'
  study: ['report(energy("urea"))']
- say: ["energy of HF at hgrid 0.5 and 0.4", "Still moving quite a bit. Tack on 0.35 and 0.3."]
  before: 'method(hgrid=[0.5,0.4]); report(energy("HF"))'
  study: ['method(hgrid=[0.5,0.4,0.35,0.3]); report(energy("HF"))']
- say: ["converge the energy of CO over hgrid 0.5, 0.4, 0.3, 0.25 to 1 mHa", "5 mHa is enough"]
  before: 'report(converge(energy("CO",hgrid=[0.5,0.4,0.3,0.25]),tolerance="1 mHa"))'
  study: ['report(converge(energy("CO",hgrid=[0.5,0.4,0.3,0.25]),tolerance="5 mHa"))']
- say: ["energy of O2", "and as a singlet?"]
  before: 'report(energy("O2"))'
  study: ['report(energy(molecule("O2",multiplicity=1)))', 'report(energy(molecule("O2",multiplicity=[3,1])))']
- say: ["optimise ammonia", "Pyramidal, fine. I'm told the radical cation goes flat, so optimise that."]
  before: 'report(relax("ammonia"))'
  study: ['report(relax(molecule("ammonia",charge=1)))', 'report(relax(set_state(relax("ammonia"),charge=1)))', 'report(relax(molecule("ammonia",charge=[0,1])))']
- say: ["optimise NO2", "the anion, please"]
  before: 'report(relax("NO2"))'
  study: ['report(relax(molecule("NO2",charge=-1)))', 'report(relax(molecule("NO2",charge=[0,-1])))']
- say: ["frequencies of triplet CH2", "Thanks. I need the singlet carbene's too, for the SI."]
  before: 'report(frequencies(molecule("CH2",multiplicity=3)))'
  study: ['report(frequencies(molecule("CH2",multiplicity=[3,1])))']
- say: ["energy of benzene with charge +1", "make it neutral"]
  before: 'report(energy(molecule("benzene",charge=1)))'
  study: ['report(energy("benzene"))', 'report(energy(molecule("benzene",charge=0)))']
- say: ["optimise formaldehyde", "Good. Hold that geometry, pull one electron out and give me the energy."]
  before: 'report(relax("formaldehyde"))'
  study: ['report(energy(set_state(relax("formaldehyde"),charge=1)))', 'report(relax("formaldehyde")); report(energy(set_state(relax("formaldehyde"),charge=1)))']
- say: ["vertical ionisation energy of water", "adiabatic instead"]
  before: 'report(ionisation_energy("water"))'
  study: ['report(ionisation_energy("water",relax=True))']
- say: ["adiabatic electron affinity of SO2", "Hmm, I'm comparing with electron attachment data, so the nuclei shouldn't move. Vertical, please."]
  before: 'report(electron_affinity("SO2",relax=True))'
  study: ['report(electron_affinity("SO2"))']
- say: ["Gibbs energy of methanol", "at 350 K"]
  before: 'report(gibbs_energy("methanol"))'
  study: ['report(gibbs_energy("methanol",temperature=350))']
- say: ["reaction free energy of N2 + H2 -> NH3", "Favourable on paper, but no plant runs at ambient. Try 700 K and 200 bar."]
  before: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"]))'
  study: ['report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=700,pressure=200))']
- say: ["heat capacity of ethane at 300 K", "also 500 and 800"]
  before: 'report(heat_capacity("ethane",temperature=300))'
  study: ['report(heat_capacity("ethane",temperature=[300,500,800]))']
- say: ["entropy of N2 at 400 K and 10 bar", "My mistake, the cell is at 1 bar. The temperature was right."]
  before: 'report(entropy("N2",temperature=400,pressure=10))'
  study: ['report(entropy("N2",temperature=400,pressure=1))', 'report(entropy("N2",temperature=400))']
- say: ["enthalpy of propane at 600 K", "100 K hotter"]
  before: 'report(enthalpy("propane",temperature=600))'
  study: ['report(enthalpy("propane",temperature=700))']
- say: ["reaction Gibbs energy of N2O4 -> NO2", "Close to zero, so it should flip with a bit of heat. What is it at 80 °C?"]
  before: 'report(reaction_gibbs_energy(["N2O4"],["NO2"]))'
  study: ['report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=353.15))', 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=[298.15,353.15]))']
- say: ["Gibbs energy of CO2 at 5 bar", "double the pressure"]
  before: 'report(gibbs_energy("CO2",pressure=5))'
  study: ['report(gibbs_energy("CO2",pressure=10))']
- say: ["atomization enthalpy of methane", "The ATcT value I have is a D0, so I need this at zero kelvin."]
  before: 'report(atomization_enthalpy("methane"))'
  study: ['report(atomization_enthalpy("methane",temperature=0))']
- say: ["Cp of water at 300, 600 and 2000 K", "skip 2000"]
  before: 'report(heat_capacity("water",temperature=[300,600,2000]))'
  study: ['report(heat_capacity("water",temperature=[300,600]))']
- say: ["Gibbs energy of formation of NO at 1500 K", "I can't check that against my table. Go back to the standard temperature."]
  before: 'report(formation_gibbs_energy("NO",temperature=1500))'
  study: ['report(formation_gibbs_energy("NO"))']
- say: ["atomization energy of water", "kcal/mol please"]
  before: 'report(atomization_energy("water"))'
  study: ['report(atomization_energy("water"),unit="kcal/mol")']
- say: ["C-H bond dissociation enthalpy of methane in kcal/mol", "Looks right, but the journal insists on SI. Kilojoules?"]
  before: 'report(bond_dissociation_enthalpy("methane",elements="C-H"),unit="kcal/mol")'
  study: ['report(bond_dissociation_enthalpy("methane",elements="C-H"),unit="kJ/mol")']
- say: ["zero-point energy of HCN", "as wavenumbers"]
  before: 'report(zero_point_energy("HCN"))'
  study: ['report(zero_point_energy("HCN"),unit="cm-1")']
- say: ["optimise ozone", "I have to paste this into an old code that wants atomic units. Lengths in bohr, please."]
  before: 'report(relax("ozone"))'
  study: ['report(relax("ozone"),length_unit="bohr")']
- say: ["entropy of ammonia", "cal/mol/K"]
  before: 'report(entropy("ammonia"))'
  study: ['report(entropy("ammonia"),unit="cal/mol/K")']
- say: ["LUMO of acrolein in hartree", "I have no feel for hartrees. Electronvolts, and give me the HOMO with it."]
  before: 'report(lumo("acrolein"),unit="Ha")'
  study: ['report(lumo("acrolein"),unit="eV"); report(homo("acrolein"),unit="eV")']
- say: ["rotation barrier of ethane in kJ/mol", "same for methanol"]
  before: 'report(rotation_barrier("ethane"),unit="kJ/mol")'
  study: ['report(rotation_barrier("methanol"),unit="kJ/mol")', 'report(rotation_barrier(["ethane","methanol"]),unit="kJ/mol")']
- say: ["HOMO cube file for pyridine", "LUMO too"]
  before: 'report(orbital_cube("pyridine"))'
  study: ['report(orbital_cube("pyridine",orbital=["HOMO","LUMO"]))']
- say: ["cube of the HOMO of formaldehyde", "That's the oxygen lone pair, and I was after the pi bond. Give me the orbital just below it."]
  before: 'report(orbital_cube("formaldehyde"))'
  study: ['report(orbital_cube("formaldehyde",orbital="HOMO-1"))']
- say: ["HOMO cube of O2", "beta channel"]
  before: 'report(orbital_cube("O2"))'
  study: ['report(orbital_cube("O2",spin_channel="down"))']
- say: ["electron density cube of the allyl radical", "Just a blob. What I want to see is where the unpaired electron sits."]
  before: 'report(density_cube("allyl radical"))'
  study: ['report(density_cube("allyl radical",spin_density=True))']
- say: ["IR spectrum of methanol", "narrower lines, 10 cm-1"]
  before: 'report(ir_spectrum("methanol"))'
  study: ['report(ir_spectrum("methanol",line_width=10))']
- say: ["density of states of benzene", "Too spiky to lay over my UPS trace. Broaden it to 0.4 eV."]
  before: 'report(density_of_states("benzene"))'
  study: ['report(density_of_states("benzene",broadening=0.4))']
- say: ["MD of water at 300 K for 200 steps", "make that 1000 steps"]
  before: 'report(molecular_dynamics("water",temperature=300,steps=200))'
  study: ['report(molecular_dynamics("water",temperature=300,steps=1000))']
- say: ["100 fs of MD on ammonia at 500 K", "The drift bothers me. Cut the time step to 0.25 fs."]
  before: 'report(molecular_dynamics("ammonia",temperature=500,duration=100))'
  study: ['report(molecular_dynamics("ammonia",temperature=500,duration=100,timestep=0.25))']
- say: ["MD of methanol for 50 fs", "run twice as long"]
  before: 'report(molecular_dynamics("methanol",duration=50))'
  study: ['report(molecular_dynamics("methanol",duration=100))']
- say: ["NEB from HCN to HNC", "The path looks jagged near the top. Use nine images."]
  before: 'report(neb("HCN","HNC"))'
  study: ['report(neb("HCN","HNC",images=9))']
- say: ["NEB barrier from HCN to HNC", "and the reverse barrier?"]
  before: 'report(neb("HCN","HNC"))'
  study: ['report(neb("HNC","HCN"))', 'report(neb("HCN","HNC")); report(neb("HNC","HCN"))']
- say: ["rotation barrier of hydrogen peroxide", "30 degree steps may be missing the minimum. Sample every 10."]
  before: 'report(rotation_barrier("hydrogen peroxide"))'
  study: ['report(rotation_barrier("hydrogen peroxide",angle_step=10))']
- say: ["rotation barrier about the C-N bond of formamide", "rigid scan this time"]
  before: 'report(rotation_barrier("formamide",elements="C-N"))'
  study: ['report(rotation_barrier("formamide",elements="C-N",relax=False))']
- say: ["O-H bond dissociation energy of methanol", "Stronger than I thought. Is the C-O bond any easier to break?"]
  before: 'report(bond_dissociation_energy("methanol",elements="O-H"))'
  study: ['report(bond_dissociation_energy("methanol",elements="C-O"))', 'report(bond_dissociation_energy("methanol",elements=["O-H","C-O"]))']
- say: ["rank the conformers of pentane", "just three conformers"]
  before: 'report(conformer_ranking("pentane"))'
  study: ['report(conformer_ranking("pentane",count=3))']
- say: ["conformer populations of ethanol", "OK for room temperature, but our jet is at about 50 K. Redo the populations for that."]
  before: 'report(conformer_ranking("ethanol"))'
  study: ['report(conformer_ranking("ethanol",temperature=50))']
- say: ["polarizability of CO2", "use a 0.001 field"]
  before: 'report(polarizability("CO2"))'
  study: ['report(polarizability("CO2",field=0.001))']
- say: ["frequencies of water.xyz", "You moved my atoms! I want the Hessian at the geometry exactly as it is in the file."]
  before: 'report(frequencies(structure("water.xyz")))'
  study: ['report(frequencies(structure("water.xyz"),relax=False))']
- say: ["frequencies of acetylene", "finite-difference step 0.01"]
  before: 'report(frequencies("acetylene"))'
  study: ['report(frequencies("acetylene",displacement=0.01))']
- say: ["entropy of butane", "The floppy torsions seem to be getting clamped. Lower the mode floor to 50 cm-1."]
  before: 'report(entropy("butane"))'
  study: ['report(entropy("butane",mode_floor=50))']
- say: ["entropy of benzene", "set symmetry number to 12"]
  before: 'report(entropy("benzene"))'
  study: ['report(entropy("benzene",symmetry_number=12))']
- say: ["energy of N2 at bond lengths 1.0, 1.1 and 1.2 angstrom", "The repulsive wall is there but I'd like more of the tail. Add 1.4 and 1.6."]
  before: 'report(energy(set_distance("N2",[1.0,1.1,1.2])))'
  study: ['report(energy(set_distance("N2",[1.0,1.1,1.2,1.4,1.6])))']
- say: ["energy of H2 at 0.65, 0.70, 0.75, 0.80 and 0.85 angstrom", "where's the minimum?"]
  before: 'report(energy(set_distance("H2",[0.65,0.70,0.75,0.80,0.85])))'
  study: ['report(equilibrium_distance(energy(set_distance("H2",[0.65,0.70,0.75,0.80,0.85]))))', 'report(lowest(energy(set_distance("H2",[0.65,0.70,0.75,0.80,0.85]))))']
- say: ["energy of water at angles of 100, 105 and 110 degrees", "Nice parabola. How does the dipole vary over those same points?"]
  before: 'report(energy(set_angle("water",[100,105,110])))'
  study: ['report(dipole(set_angle("water",[100,105,110])))', 'report(energy(set_angle("water",[100,105,110]))); report(dipole(set_angle("water",[100,105,110])))']
- say: ["energy of ethane at dihedrals 0 and 60", "fill in 20 and 40"]
  before: 'report(energy(set_dihedral("ethane",[0,60])))'
  study: ['report(energy(set_dihedral("ethane",[0,20,40,60])))', 'report(energy(set_dihedral("ethane",[0,60,20,40])))']
- say: ["binding energy of the ethylene dimer at 3.0 angstrom", "Badly repulsive. Pull them apart by another angstrom."]
  before: 'report(binding_energy(dimer("ethylene",distance=3.0)))'
  study: ['report(binding_energy(dimer("ethylene",distance=4.0)))']
- say: ["bond orders in \"my dimer.xyz\" by molecule", "atom by atom instead"]
  before: 'report(bond_orders(structure("my dimer.xyz"),by="molecule"))'
  study: ['report(bond_orders(structure("my dimer.xyz"),by="atom"))']
- say: ["fragment charges of \"my dimer.xyz\"", "Very little charge transfer. Are the fragments pure enough for that to mean anything?"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"))); report(fragment_purity(structure("my dimer.xyz")))']
- say: ["fragment interactions in \"my dimer.xyz\"", "actual binding energy, please"]
  before: 'report(fragment_interactions(structure("my dimer.xyz")))'
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(fragment_interactions(structure("my dimer.xyz"))); report(binding_energy(structure("my dimer.xyz")))']
- say: ["centre of mass of water.xyz", "Okay, so it's roughly centred. List the interatomic distances in place of that."]
  before: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
  study: ['report(measure(structure("water.xyz"),measures="distances"))', 'report(geometry(structure("water.xyz"),measures="distances"))']
- say: ["how many electrons does caffeine have", "valence only"]
  before: 'report(measure("caffeine",measures="electron_count"))'
  study: ['report(measure("caffeine",measures="valence_electron_count"))']
- say: ["dipole of ozone", "That's off from experiment, probably the starting structure. Optimise before you compute it."]
  before: 'report(dipole("ozone"))'
  study: ['report(dipole(relax("ozone")))']
- say: ["gap of optimised thiophene", "skip the optimisation"]
  before: 'report(gap(relax("thiophene")))'
  study: ['report(gap("thiophene"))']
- say: ["optimise methanol", "Structure seems fine, but is it a true minimum? Check the vibrations."]
  before: 'report(relax("methanol"))'
  study: ['report(frequencies("methanol"))', 'report(relax("methanol")); report(frequencies("methanol"))', 'report(frequencies(relax("methanol")))']
- say: ["frequencies of CO2", "with intensities"]
  before: 'report(frequencies("CO2"))'
  study: ['report(ir_intensities("CO2"))', 'report(ir_spectrum("CO2"))', 'report(frequencies("CO2")); report(ir_intensities("CO2"))']
- say: ["IR intensities of ethylene", "A table is hard to read. Can I have it as a broadened spectrum?"]
  before: 'report(ir_intensities("ethylene"))'
  study: ['report(ir_spectrum("ethylene"))']
- say: ["HOMO of phenol", "plus Mulliken charges"]
  before: 'report(homo("phenol"))'
  study: ['report(homo("phenol")); report(atomic_charges("phenol"))']
- say: ["HOMO energy of ammonia", "Koopmans is clearly poor here. Do a proper delta-SCF ionisation energy."]
  before: 'report(homo("ammonia"))'
  study: ['report(ionisation_energy("ammonia"))', 'report(homo("ammonia")); report(ionisation_energy("ammonia"))']
- say: ["ionisation energy of p-benzoquinone", "EA as well"]
  before: 'report(ionisation_energy("p-benzoquinone"))'
  study: ['report(ionisation_energy("p-benzoquinone")); report(electron_affinity("p-benzoquinone"))']
- say: ["reaction energy of CO + H2O -> CO2 + H2", "That's just electronic, right? What I need for the equilibrium is delta G."]
  before: 'report(reaction_energy(["CO","H2O"],["CO2","H2"]))'
  study: ['report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"]))', 'report(reaction_energy(["CO","H2O"],["CO2","H2"])); report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"]))']
- say: ["reaction enthalpy of ethanol -> ethylene + water at 450 K", "and ΔS?"]
  before: 'report(reaction_enthalpy(["ethanol"],["ethylene","water"],temperature=450))'
  study: ['report(reaction_entropy(["ethanol"],["ethylene","water"],temperature=450))', 'report(reaction_enthalpy(["ethanol"],["ethylene","water"],temperature=450)); report(reaction_entropy(["ethanol"],["ethylene","water"],temperature=450))']
- say: ["reaction enthalpy of CO + H2 -> methanol", "We're building a reformer, though, so write it the other way round."]
  before: 'report(reaction_enthalpy(["CO","H2"],["methanol"]))'
  study: ['report(reaction_enthalpy(["methanol"],["CO","H2"]))']
- say: ["dipole, gap and polarizability of furan", "never mind the polarizability"]
  before: 'report(dipole("furan")); report(gap("furan")); report(polarizability("furan"))'
  study: ['report(dipole("furan")); report(gap("furan"))']
- say: ["C-C bond dissociation energy of ethane", "Higher than the handbook, but of course they list 298 K enthalpies. Give me that quantity."]
  before: 'report(bond_dissociation_energy("ethane",elements="C-C"))'
  study: ['report(bond_dissociation_enthalpy("ethane",elements="C-C"))', 'report(bond_dissociation_energy("ethane",elements="C-C")); report(bond_dissociation_enthalpy("ethane",elements="C-C"))']
- say: ["heat of formation of formaldehyde", "free energy version instead"]
  before: 'report(formation_enthalpy("formaldehyde"))'
  study: ['report(formation_gibbs_energy("formaldehyde"))']
- say: ["Mulliken charges of chloromethane", "Point charges won't show me a sigma hole. Write out the electrostatic potential as a cube."]
  before: 'report(atomic_charges("chloromethane"))'
  study: ['report(potential_cube("chloromethane"))', 'report(atomic_charges("chloromethane")); report(potential_cube("chloromethane"))']
- say: ["energy of CH2", "singlet-triplet splitting?"]
  before: 'report(energy("CH2"))'
  study: ['report(spin_gap("CH2"))', 'report(spin_gap("CH2",multiplicities=(1,3)))', 'report(spin_gap("CH2",multiplicities=(3,1)))']
- say: ["spin gap of SiH2", "That's at one frozen geometry, isn't it? Let each state relax."]
  before: 'report(spin_gap("SiH2"))'
  study: ['report(spin_gap("SiH2",relax=True))']
- say: ["atomization enthalpy of Cl2 at 1000 K", "G rather than H"]
  before: 'report(atomization_enthalpy("Cl2",temperature=1000))'
  study: ['report(atomization_gibbs_energy("Cl2",temperature=1000))']
- say: ["forces on water.xyz", "Those are far from zero. Go ahead and minimise it."]
  before: 'report(forces(structure("water.xyz")))'
  study: ['report(relax(structure("water.xyz")))', 'report(forces(relax(structure("water.xyz"))))']
- say: ["gap of nitrobenzene", "show every orbital level"]
  before: 'report(gap("nitrobenzene"))'
  study: ['report(orbital_energies("nitrobenzene"))', 'report(gap("nitrobenzene")); report(orbital_energies("nitrobenzene"))']
- say: ["entropy and heat capacity of SO2", "The entropy I already had from JANAF. Keep just Cp, and do it at 900 K."]
  before: 'report(entropy("SO2")); report(heat_capacity("SO2"))'
  study: ['report(heat_capacity("SO2",temperature=900))']
- say: ["energy of ethanol", "relative to dimethyl ether"]
  before: 'report(energy("ethanol"))'
  study: ['report(energy("ethanol")-energy("dimethyl ether"))', 'report(reaction_energy(["dimethyl ether"],["ethanol"]))', 'report(energy(relax("ethanol"))-energy(relax("dimethyl ether")))', 'report(energy_profile(["dimethyl ether","ethanol"]))']
- say: ["ionisation energy of CO", "Experiment says 14.01 eV. How far off are we?"]
  before: 'report(ionisation_energy("CO"))'
  study: ['report(ionisation_energy("CO")-quantity(14.01,"eV"))', 'report(ionisation_energy("CO")); report(ionisation_energy("CO")-quantity(14.01,"eV"))']
- say: ["proton affinity of pyridine", "minus that of ammonia"]
  before: 'report(proton_affinity("pyridine"))'
  study: ['report(proton_affinity("pyridine")-proton_affinity("ammonia"))']
- say: ["gas-phase acidity of phenol", "The absolute value means little to me. Quote it relative to methanol."]
  before: 'report(gas_phase_acidity("phenol"))'
  study: ['report(gas_phase_acidity("phenol")-gas_phase_acidity("methanol"))']
- say: ["polarizability of ethane", "versus ethylene"]
  before: 'report(polarizability("ethane"))'
  study: ['report(polarizability(["ethane","ethylene"]))', 'report(polarizability("ethane")-polarizability("ethylene"))']
- say: ["PBE HOMO of pyrrole", "Rather high. By how much does PBE0 shift it?"]
  before: 'method(functional="PBE"); report(homo("pyrrole"))'
  study: ['report(homo("pyrrole",functional="PBE0")-homo("pyrrole",functional="PBE"))', 'method(functional=["PBE","PBE0"]); report(homo("pyrrole"))']
- say: ["dipole of acetone in water", "compare against vacuum"]
  before: 'method(solvent="water"); report(dipole("acetone"))'
  study: ['method(solvent=["water","none"]); report(dipole("acetone"))', 'method(solvent=["none","water"]); report(dipole("acetone"))', 'report(dipole("acetone",solvent="water")-dipole("acetone",solvent="none"))']
- say: ["energies of HCN and HNC", "Total energies are useless to me. Just HNC minus HCN, in kJ/mol."]
  before: 'report(energy(["HCN","HNC"]))'
  study: ['report(energy("HNC")-energy("HCN"),unit="kJ/mol")', 'report(reaction_energy(["HCN"],["HNC"]),unit="kJ/mol")']
- say: ["atomization energy of benzene", "divide by six"]
  before: 'report(atomization_energy("benzene"))'
  study: ['report(atomization_energy("benzene")/6)']
- say: ["ionisation energy and electron affinity of SO2", "Great, now subtract the second from the first so I have the fundamental gap."]
  before: 'report(ionisation_energy("SO2")); report(electron_affinity("SO2"))'
  study: ['report(ionisation_energy("SO2")-electron_affinity("SO2"))', 'report(ionisation_energy("SO2")); report(electron_affinity("SO2")); report(ionisation_energy("SO2")-electron_affinity("SO2"))']
- say: ["zero-point energy of H2", "ratio to that of N2?"]
  before: 'report(zero_point_energy("H2"))'
  study: ['report(zero_point_energy("H2")/zero_point_energy("N2"))']
- say: ["enthalpy of CO2 at 800 K", "What goes in my heat balance is the rise from 298.15 K, so take that off."]
  before: 'report(enthalpy("CO2",temperature=800))'
  study: ['report(enthalpy("CO2",temperature=800)-enthalpy("CO2",temperature=298.15))']
- say: ["formation enthalpy of ammonia", "error vs -45.9 kJ/mol"]
  before: 'report(formation_enthalpy("ammonia"))'
  study: ['report(formation_enthalpy("ammonia")-quantity(-45.9,"kJ/mol"))', 'report(formation_enthalpy("ammonia")-quantity(-45.9,"kJ/mol"),unit="kJ/mol")']
- say: ["energy of water.xyz", "I drew that one by hand. How much lower does the energy get once it's optimised?"]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(relax(structure("water.xyz")))-energy(structure("water.xyz")))', 'report(energy(structure("water.xyz"))-energy(relax(structure("water.xyz"))))', 'report(energy(structure("water.xyz"))); report(energy(relax(structure("water.xyz"))))']
- say: ["energy profile of ethyne, ethylene, ethane with H2 as reference", "relax each one first"]
  before: 'report(energy_profile(["ethyne","ethylene","ethane"],references=["H2"]))'
  study: ['report(energy_profile(["ethyne","ethylene","ethane"],references=["H2"],relax=True))']
- say: ["energy profile of CO, formaldehyde with H2 as reference", "Good start. The hydrogenation goes on to methanol, so put that on the end."]
  before: 'report(energy_profile(["CO","formaldehyde"],references=["H2"]))'
  study: ['report(energy_profile(["CO","formaldehyde","methanol"],references=["H2"]))']
- say: ["frequencies of methane", "fully deuterate it"]
  before: 'report(frequencies("methane"))'
  study: ['report(frequencies(set_isotope("methane","D",every=True)))']
- say: ["frequencies of CO", "We used 13C-labelled gas in the experiment, so that band is in the wrong place for us."]
  before: 'report(frequencies("CO"))'
  study: ['report(frequencies(set_isotope("CO","13C")))', 'report(frequencies("CO")); report(frequencies(set_isotope("CO","13C")))']
- say: ["zero-point energy of HCl", "swap H for D"]
  before: 'report(zero_point_energy("HCl"))'
  study: ['report(zero_point_energy(set_isotope("HCl","D")))', 'report(zero_point_energy(set_isotope("HCl","D",every=True)))']
- say: ["optimise methylamine", "At our pH it would carry a proton on the nitrogen. Optimise that form."]
  before: 'report(relax("methylamine"))'
  study: ['report(relax(protonate("methylamine",element="N")))', 'report(relax(protonate("methylamine")))', 'report(relax("methylammonium"))']
- say: ["Mulliken charges of acetic acid", "now its conjugate base"]
  before: 'report(atomic_charges("acetic acid"))'
  study: ['report(atomic_charges(deprotonate("acetic acid")))', 'report(atomic_charges("acetate"))']
- say: ["dipole of benzene", "Zero, obviously. Replace one hydrogen with fluorine and try again."]
  before: 'report(dipole("benzene"))'
  study: ['report(dipole(substitute("benzene","F",element="H")))', 'report(dipole("fluorobenzene"))']
- say: ["gap of formaldehyde", "change the O to S"]
  before: 'report(gap("formaldehyde"))'
  study: ['report(gap(substitute("formaldehyde","S",element="O")))', 'report(gap("thioformaldehyde"))']
- say: ["optimise methane", "Tetrahedral, no surprise. Pluck off a hydrogen atom and see what shape it relaxes to."]
  before: 'report(relax("methane"))'
  study: ['report(relax(remove_atom("methane",element="H")))', 'report(relax("methyl radical"))', 'report(relax(remove_atom(relax("methane"),element="H")))']
- say: ["energy of ethylene", "stick an H atom on it"]
  before: 'report(energy("ethylene"))'
  study: ['report(energy(add_atom("ethylene","H")))', 'report(energy(add_atom("ethylene","H",element="C")))']
- say: ["dipole of HF", "I wonder how that changes on the way to dissociation. Stretch the bond to 1.3 Å."]
  before: 'report(dipole("HF"))'
  study: ['report(dipole(set_distance("HF",1.3)))', 'report(dipole("HF")); report(dipole(set_distance("HF",1.3)))']
- say: ["LUMO of CO2", "bend it to 140 degrees"]
  before: 'report(lumo("CO2"))'
  study: ['report(lumo(set_angle("CO2",140)))']
- say: ["dipole of hydrogen peroxide", "It should vanish for the trans form. Twist the dihedral to 180 and check."]
  before: 'report(dipole("hydrogen peroxide"))'
  study: ['report(dipole(set_dihedral("hydrogen peroxide",180)))']
- say: ["relax water.xyz", "keep the oxygen frozen"]
  before: 'report(relax(structure("water.xyz")))'
  study: ['report(relax(fix_atoms(structure("water.xyz"),element="O")))']
- say: ["relax \"my dimer.xyz\" with atoms 1, 2 and 3 fixed", "The constraint seems to be distorting the H-bond. Let everything move."]
  before: 'report(relax(fix_atoms(structure("my dimer.xyz"),atoms=(1,2,3))))'
  study: ['report(relax(structure("my dimer.xyz")))']
- say: ["frequencies of fully deuterated ammonia", "ordinary hydrogens again"]
  before: 'report(frequencies(set_isotope("ammonia","D",every=True)))'
  study: ['report(frequencies("ammonia"))']
- say: ["energy of chloromethane", "Right. Now split the C-Cl bond homolytically and give me each radical's energy."]
  before: 'report(energy("chloromethane"))'
  study: ['report(energy(break_bond("chloromethane",elements="C-Cl")))']
- say: ["energy of formamide protonated on N", "protonate the oxygen instead"]
  before: 'report(energy(protonate("formamide",element="N")))'
  study: ['report(energy(protonate("formamide",element="O")))']
- say: ["gap of pyrazine", "That's the monomer. What happens when two of them are stacked 3.5 Å apart?"]
  before: 'report(gap("pyrazine"))'
  study: ['report(gap(dimer("pyrazine",distance=3.5)))', 'report(gap("pyrazine")); report(gap(dimer("pyrazine",distance=3.5)))']
- say: ["dipole of phenol", "add a para nitro group"]
  before: 'report(dipole("phenol"))'
  study: ['report(dipole("4-nitrophenol"))', 'report(dipole(smiles("Oc1ccc(cc1)[N+](=O)[O-]")))']
- say: ["dipole of ethylene glycol", "That must depend heavily on the conformer. Give it for each of the four lowest."]
  before: 'report(dipole("ethylene glycol"))'
  study: ['report(dipole(conformers("ethylene glycol",count=4)))', 'report(dipole(relax(conformers("ethylene glycol",count=4))))']
- say: ["dipoles of water, ammonia, HF and H2S", "biggest first"]
  before: 'report(dipole(["water","ammonia","HF","H2S"]))'
  study: ['report(ranked(dipole(["water","ammonia","HF","H2S"]),descending=True))']
- say: ["gaps of furan, pyrrole and thiophene", "They're closer than I expected. Sort them from narrowest to widest."]
  before: 'report(gap(["furan","pyrrole","thiophene"]))'
  study: ['report(ranked(gap(["furan","pyrrole","thiophene"])))']
- say: ["proton affinities of water, ammonia and phosphine", "which is the strongest base?"]
  before: 'report(proton_affinity(["water","ammonia","phosphine"]))'
  study: ['report(highest(proton_affinity(["water","ammonia","phosphine"])))', 'report(ranked(proton_affinity(["water","ammonia","phosphine"]),descending=True))']
- say: ["ionisation energies of benzene, toluene, phenol and aniline", "Our lamp only reaches 8.4 eV, so show just the ones under that."]
  before: 'report(ionisation_energy(["benzene","toluene","phenol","aniline"]))'
  study: ['report(within(ionisation_energy(["benzene","toluene","phenol","aniline"]),below="8.4 eV"))']
- say: ["dipoles of CO, HCl, HCN and acetone", "only those above 2 D"]
  before: 'report(dipole(["CO","HCl","HCN","acetone"]))'
  study: ['report(within(dipole(["CO","HCl","HCN","acetone"]),above="2 Debye"))']
- say: ["LUMO of ethylene, acrolein, acrylonitrile and maleic anhydride", "Helpful. I can only order two dienophiles, so cut it to the two lowest."]
  before: 'report(lumo(["ethylene","acrolein","acrylonitrile","maleic anhydride"]))'
  study: ['report(best(lumo(["ethylene","acrolein","acrylonitrile","maleic anhydride"]),count=2))']
- say: ["optimised energies of acetone, propanal and oxetane", "dipole of the most stable one"]
  before: 'report(energy(relax(["acetone","propanal","oxetane"])))'
  study: ['report(dipole(lowest(energy(relax(["acetone","propanal","oxetane"])))))']
- say: ["relaxed energies of the conformers of pentane", "Some of those will never be populated. Keep whatever lies within 1 kcal/mol of the best."]
  before: 'report(energy(relax(conformers("pentane"))))'
  study: ['report(within(energy(relax(conformers("pentane"))),window="1 kcal/mol"))']
- say: ["rank HF, HCl and HBr by polarizability, lowest first", "flip the order"]
  before: 'report(ranked(polarizability(["HF","HCl","HBr"])))'
  study: ['report(ranked(polarizability(["HF","HCl","HBr"]),descending=True))']
- say: ["which has the highest HOMO: water, ammonia or methane", "I guessed as much, but I'd like to see all three values, not just the winner."]
  before: 'report(highest(homo(["water","ammonia","methane"])))'
  study: ['report(homo(["water","ammonia","methane"]))', 'report(ranked(homo(["water","ammonia","methane"]),descending=True))', 'report(ranked(homo(["water","ammonia","methane"])))']
- say: ["gaps of N2, CO, ethylene and butadiene", "redo the smallest with BLYP"]
  before: 'report(gap(["N2","CO","ethylene","butadiene"]))'
  study: ['report(gap(lowest(gap(["N2","CO","ethylene","butadiene"])),functional="BLYP"))', 'method(functional="BLYP"); report(gap("butadiene"))']
- say: ["rank methanol, ethanol and phenol by gas-phase acidity value, lowest first", "That order makes sense. Where would water fall in it?"]
  before: 'report(ranked(gas_phase_acidity(["methanol","ethanol","phenol"])))'
  study: ['report(ranked(gas_phase_acidity(["methanol","ethanol","phenol","water"])))']
- say: ["which of HF, water and ammonia have a dipole above 1 Debye", "raise the cutoff to 1.7"]
  before: 'report(within(dipole(["HF","water","ammonia"]),above="1 Debye"))'
  study: ['report(within(dipole(["HF","water","ammonia"]),above="1.7 Debye"))']
- say: ["HOMO of aniline, anisole, toluene and benzene", "So the donors push it up. Write me a HOMO cube for whichever lies highest."]
  before: 'report(homo(["aniline","anisole","toluene","benzene"]))'
  study: ['report(orbital_cube(highest(homo(["aniline","anisole","toluene","benzene"]))))']
- say: ["solvation energies of methanol, acetone and urea in water", "most negative one only"]
  before: 'method(solvent="water"); report(solvation_energy(["methanol","acetone","urea"]))'
  study: ['method(solvent="water"); report(lowest(solvation_energy(["methanol","acetone","urea"])))']
- say: ["atomization energy of F2", "Overbound as usual. Try B3LYP on a 0.3 bohr grid, and report in kcal/mol."]
  before: 'report(atomization_energy("F2"))'
  study: ['method(functional="B3LYP",hgrid=0.3); report(atomization_energy("F2"),unit="kcal/mol")']
- say: ["dipole of pyrrole", "imidazole instead, in ethanol"]
  before: 'report(dipole("pyrrole"))'
  study: ['method(solvent="ethanol"); report(dipole("imidazole"))']
- say: ["frequencies of benzene", "It hit the queue limit on my side. Same job on 4 nodes with a 6 hour walltime, and use BLYP."]
  before: 'report(frequencies("benzene"))'
  study: ['method(functional="BLYP"); report(frequencies("benzene"))']
- say: ["PBE0 dipole of propene", "scrap that, ZPE of ethylene with LDA"]
  before: 'method(functional="PBE0"); report(dipole("propene"))'
  study: ['method(functional="LDA"); report(zero_point_energy("ethylene"))']
- say: ["polarizability of CO with PBE and B3LYP", "The hybrid is the one I'll quote. Keep only that, and bring in N2 as well."]
  before: 'method(functional=["PBE","B3LYP"]); report(polarizability("CO"))'
  study: ['method(functional="B3LYP"); report(polarizability(["CO","N2"]))']
- say: ["energy of acetamide", "how much does water stabilise it?"]
  before: 'report(energy("acetamide"))'
  study: ['method(solvent="water"); report(solvation_energy("acetamide"))', 'report(solvation_energy("acetamide"))', 'report(energy("acetamide",solvent="water")-energy("acetamide"))']
- say: ["PBE0 dipole of optimised methanol", "Too slow to repeat for a whole series. Do the optimisation with PBE and only the dipole with PBE0."]
  before: 'method(functional="PBE0"); report(dipole(relax("methanol")))'
  study: ['report(dipole(relax("methanol",functional="PBE"),functional="PBE0"))', 'method(functional="PBE0"); report(dipole(relax("methanol",functional="PBE")))']
- say: ["inversion barrier of phosphine", "don't bother confirming the saddle"]
  before: 'report(inversion_barrier("phosphine"))'
  study: ['report(inversion_barrier("phosphine",confirm=False))']
- say: ["binding energy of \"my dimer.xyz\" in kcal/mol", "A touch weak. My coordinates came from a force field, so let it all relax."]
  before: 'report(binding_energy(structure("my dimer.xyz")),unit="kcal/mol")'
  study: ['report(binding_energy(structure("my dimer.xyz"),relax=True),unit="kcal/mol")', 'report(binding_energy(relax(structure("my dimer.xyz"))),unit="kcal/mol")']
- say: ["HOMO and LUMO of furan and thiophene", "forget furan"]
  before: 'report(homo(["furan","thiophene"])); report(lumo(["furan","thiophene"]))'
  study: ['report(homo("thiophene")); report(lumo("thiophene"))']
- say: ["MD of formic acid at 300 K for 100 fs", "Nothing much happens in that run. Crank it up to 900 K."]
  before: 'report(molecular_dynamics("formic acid",temperature=300,duration=100))'
  study: ['report(molecular_dynamics("formic acid",temperature=900,duration=100))']
- say: ["HOMO of cis-2-butene", "the trans isomer too"]
  before: 'report(homo("cis-2-butene"))'
  study: ['report(homo(["cis-2-butene","trans-2-butene"]))']
- say: ["polarizability of neon", "Tiny, as it should be. Go one step down the group and show both."]
  before: 'report(polarizability("neon"))'
  study: ['report(polarizability(["neon","argon"]))']
- say: ["gap of ethylene with smearing 0.01 Ha", "no smearing"]
  before: 'method(smearing=0.01); report(gap("ethylene"))'
  study: ['report(gap("ethylene"))', 'method(smearing=0); report(gap("ethylene"))']
- say: ["IR spectrum of water", "Good match for H2O. Our cell was flushed with heavy water, so I need that spectrum too."]
  before: 'report(ir_spectrum("water"))'
  study: ['report(ir_spectrum("water")); report(ir_spectrum(set_isotope("water","D",every=True)))', 'report(ir_spectrum(set_isotope("water","D",every=True)))']
- say: ["reaction energy of H2 + Cl2 -> HCl", "bromine instead of chlorine"]
  before: 'report(reaction_energy(["H2","Cl2"],["HCl"]))'
  study: ['report(reaction_energy(["H2","Br2"],["HBr"]))']
- say: ["proton affinity of acetone in eV", "Odd unit for this, I shouldn't have asked for it. Just use your default."]
  before: 'report(proton_affinity("acetone"),unit="eV")'
  study: ['report(proton_affinity("acetone"))']
- say: ["heat capacity of methane", "300 to 600 K, every 100"]
  before: 'report(heat_capacity("methane"))'
  study: ['report(heat_capacity("methane",temperature=[300,400,500,600]))']
- say: ["dipole of ammonia", "My PI will ask whether it's functional-dependent. Run LDA, PBE and B3LYP side by side."]
  before: 'report(dipole("ammonia"))'
  study: ['method(functional=["LDA","PBE","B3LYP"]); report(dipole("ammonia"))']
- say: ["energy of the NH radical as a triplet", "multiplicity 1 instead"]
  before: 'report(energy(molecule("NH",multiplicity=3)))'
  study: ['report(energy(molecule("NH",multiplicity=1)))']
- say: ["ionisation energy of the magnesium atom", "Good agreement. What does it cost to take off the second electron?"]
  before: 'report(ionisation_energy("Mg"))'
  study: ['report(ionisation_energy(molecule("Mg",charge=1)))', 'report(ionisation_energy(molecule("Mg",charge=[0,1])))']
- say: ["dipole of water", "now CCSD(T)"]
  before: 'report(dipole("water"))'
- say: ["gap of anthracene", "That's not the optical gap though. Get me the first singlet excitation by TDDFT."]
  before: 'report(gap("anthracene"))'
- say: ["IR spectrum of benzene", "Raman too"]
  before: 'report(ir_spectrum("benzene"))'
- say: ["optimise ethanol", "Geometry looks good. Now predict the proton NMR shifts."]
  before: 'report(relax("ethanol"))'
- say: ["energy of methane", "use def2-TZVP"]
  before: 'report(energy("methane"))'
- say: ["solvation energy of aniline in water", "It barely dissolves in water anyway. Switch to dichloromethane."]
  before: 'method(solvent="water"); report(solvation_energy("aniline"))'
- say: ["dipole of acetone", "in THF?"]
  before: 'report(dipole("acetone"))'
- say: ["Gibbs energy of ammonia", "That's for ambient. I need it at the temperature of our reactor."]
  before: 'report(gibbs_energy("ammonia"))'
- say: ["HOMO of pyridine", "and the other one"]
  before: 'report(homo("pyridine"))'
- say: ["PBE atomization energy of CO", "Not great. Could you try a different functional, the one my colleague used?"]
  before: 'method(functional="PBE"); report(atomization_energy("CO"))'
- say: ["energy of water", "neutral doublet, please"]
  before: 'report(energy("water"))'
- say: ["entropy of methanol", "That's the vapour. I'm after the entropy of the bulk liquid."]
  before: 'report(entropy("methanol"))'
- say: ["heat capacity of N2", "at minus 50 kelvin"]
  before: 'report(heat_capacity("N2"))'
- say: ["frequencies of formaldehyde", "Slightly low. Can you cross-check by running it through Gaussian?"]
  before: 'report(frequencies("formaldehyde"))'
- say: ["gap of benzene", "add a substituent"]
  before: 'report(gap("benzene"))'
- say: ["dipole of methanol", "OK. Now replace the chlorine with bromine."]
  before: 'report(dipole("methanol"))'
- say: ["energy of HCl", "stretch the bond"]
  before: 'report(energy("HCl"))'
- say: ["binding energy of \"my dimer.xyz\"", "GGA is dodgy for this. I'd be happier with MP2."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
- say: ["ionisation energy of ammonia", "convert to debye"]
  before: 'report(ionisation_energy("ammonia"))'
- say: ["dipoles of HF, HCl and water", "Too many entries. Throw out the ones below my threshold."]
  before: 'report(dipole(["HF","HCl","water"]))'
- say: ["optimise CO", "do Fe(CO)4Cl2 next"]
  before: 'report(relax("CO"))'
- say: ["reaction energy of ethylene + H2 -> ethane", "Fine. Keep the same reactants but make the product ethanol."]
  before: 'report(reaction_energy(["ethylene","H2"],["ethane"]))'
- say: ["rotation barrier of ethane", "try wB97X-D"]
  before: 'report(rotation_barrier("ethane"))'
- say: ["proton affinity of methylamine", "Seems plausible. How does it compare with the compound we discussed last week?"]
  before: 'report(proton_affinity("methylamine"))'
- say: ["energy of CO2", "deprotonate it"]
  before: 'report(energy("CO2"))'
- say: ["LUMO of coumarin", "Lovely. So what wavelength will it fluoresce at?"]
  before: 'report(lumo("coumarin"))'
- say: ["entropy of ethylene", "change the pressure"]
  before: 'report(entropy("ethylene"))'
- say: ["dipole of formamide", "Hmm. Do it in water, but as a gas-phase calculation with no solvent at all."]
  before: 'report(dipole("formamide"))'
- say: ["forces on ammonia", "remove atom 9"]
  before: 'report(forces("ammonia"))'
- say: ["MD of water for 100 fs", "One molecule is boring. Fill a box with liquid water and give me its viscosity."]
  before: 'report(molecular_dynamics("water",duration=100))'
- say: ["LUMO of benzonitrile", "Lower than I figured. Throw benzaldehyde into the table so I have something to judge it by."]
  before: 'report(lumo("benzonitrile"))'
  study: ['report(lumo(["benzonitrile","benzaldehyde"]))']
- say: ["optimise SO2", "Fine structure, but our crystallographer reads everything in picometres."]
  before: 'report(relax("SO2"))'
  study: ['report(relax("SO2"),length_unit="pm")']
- say: ["polarizabilities of methane, ethane, propane and butane", "top two"]
  before: 'report(polarizability(["methane","ethane","propane","butane"]))'
  study: ['report(best(polarizability(["methane","ethane","propane","butane"]),count=2,descending=True))']
- say: ["Gibbs energy of trans-2-butene", "On its own that tells me nothing. How far above it is the cis isomer?"]
  before: 'report(gibbs_energy("trans-2-butene"))'
  study: ['report(gibbs_energy("cis-2-butene")-gibbs_energy("trans-2-butene"))', 'report(reaction_gibbs_energy(["trans-2-butene"],["cis-2-butene"]))']
- say: ["B3LYP electron affinity of the CN radical in ethanol", "The solvent shift swamps everything else. Take the continuum away and leave the rest."]
  before: 'method(functional="B3LYP",solvent="ethanol"); report(electron_affinity("CN"))'
  study: ['method(functional="B3LYP"); report(electron_affinity("CN"))', 'method(functional="B3LYP",solvent="none"); report(electron_affinity("CN"))']
- say: ["zero-point energy of methanol", "That sits a bit high against my reference. Scale it by 0.98 for me."]
  before: 'report(zero_point_energy("methanol"))'
  study: ['report(zero_point_energy("methanol")*0.98)']
- say: ["Lattice constant of silicon", "germanium instead"]
  before: 'report(lattice_constant(crystal("Si")))'
  study: ['report(lattice_constant(crystal("Ge")))']
- say: ["Lattice constant of silicon", "That's a touch off from what I remember. Redo it in LDA, please."]
  before: 'report(lattice_constant(crystal("Si")))'
  study: ['method(functional="LDA"); report(lattice_constant(crystal("Si")))']
- say: ["Band gap of diamond", "and silicon next to it"]
  before: 'report(band_gap(crystal("diamond")))'
  study: ['report(band_gap(crystal(["diamond","Si"])))']
- say: ["Band gap of diamond", "Way under the measured 5.5 eV, as feared. Can you do HSE06?"]
  before: 'report(band_gap(crystal("diamond")))'
- say: ["Equation of state of MgO", "just the bulk modulus"]
  before: 'report(equation_of_state(crystal("MgO")))'
  study: ['report(pick(equation_of_state(crystal("MgO")),"bulk modulus"))']
- say: ["Equation of state of MgO", "The fit looks noisy to me, so tighten the grid to 0.3 bohr."]
  before: 'report(equation_of_state(crystal("MgO")))'
  study: ['method(hgrid=0.3); report(equation_of_state(crystal("MgO")))']
- say: ["Energy of bulk aluminium with a 4x4x4 k-point mesh", "go to 8x8x8"]
  before: 'method(kpoints=(4,4,4)); report(energy(crystal("Al")))'
  study: ['method(kpoints=(8,8,8)); report(energy(crystal("Al")))']
- say: ["Energy of bulk aluminium with a 4x4x4 k-point mesh", "On reflection I shouldn't have picked the mesh by hand. Let the program choose it."]
  before: 'method(kpoints=(4,4,4)); report(energy(crystal("Al")))'
  study: ['report(energy(crystal("Al")))']
- say: ["Band structure of GaAs", "DOS too, please"]
  before: 'report(band_structure(crystal("GaAs")))'
  study: ['report(band_structure(crystal("GaAs"))); report(density_of_states(crystal("GaAs")))']
- say: ["Band structure of GaAs", "The bands come out jagged near Gamma. Could I have 100 points along the path?"]
  before: 'report(band_structure(crystal("GaAs")))'
  study: ['report(band_structure(crystal("GaAs"),points=100))']
- say: ["Density of states of silicon", "broaden by 0.25 eV"]
  before: 'report(density_of_states(crystal("Si")))'
  study: ['report(density_of_states(crystal("Si"),broadening=0.25))']
- say: ["Density of states of silicon", "Nice. Now I'd like the phonon dispersion to go beside it in the figure."]
  before: 'report(density_of_states(crystal("Si")))'
- say: ["Band gap of Si, Ge and diamond", "lose the germanium"]
  before: 'report(band_gap(crystal(["Si","Ge","diamond"])))'
  study: ['report(band_gap(crystal(["Si","diamond"])))']
- say: ["Band gap of Si, Ge and diamond", "Ge comes out nearly metallic, which is no use to me. Put SiC in its place."]
  before: 'report(band_gap(crystal(["Si","Ge","diamond"])))'
  study: ['report(band_gap(crystal(["Si","SiC","diamond"])))']
- say: ["Relax the cell of NaCl", "now under 5 GPa"]
  before: 'report(relax_cell(crystal("NaCl")))'
  study: ['report(relax_cell(crystal("NaCl"),external_pressure=5))']
- say: ["Relax the cell of NaCl", "Good, that converged. What's the band gap of that relaxed cell?"]
  before: 'report(relax_cell(crystal("NaCl")))'
  study: ['report(band_gap(relax_cell(crystal("NaCl"))))', 'report(relax_cell(crystal("NaCl"))); report(band_gap(relax_cell(crystal("NaCl"))))']
- say: ["Relax the cell of MgO at 20 GPa", "take the pressure off"]
  before: 'report(relax_cell(crystal("MgO"),external_pressure=20))'
  study: ['report(relax_cell(crystal("MgO")))', 'report(relax_cell(crystal("MgO"),external_pressure=0))']
- say: ["Relax the cell of MgO at 20 GPa", "It shrank less than I thought it would. Give me 20, 50 and 100 GPa in one table."]
  before: 'report(relax_cell(crystal("MgO"),external_pressure=20))'
  study: ['report(relax_cell(crystal("MgO"),external_pressure=[20,50,100]))']
- say: ["Band gap of silicon", "stretch it by 2%"]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(strained(crystal("Si"),2)))']
- say: ["Band gap of silicon", "OK, indirect, as it should be. How does it change if the lattice is compressed by 1, 2 and 3 percent?"]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(strained(crystal("Si"),[-1,-2,-3])))', 'report(band_gap(strained(crystal("Si"),[0,-1,-2,-3])))', 'report(band_gap(crystal("Si"))); report(band_gap(strained(crystal("Si"),[-1,-2,-3])))']
- say: ["Band gap of germanium strained by 1%", "same amount, but compressive"]
  before: 'report(band_gap(strained(crystal("Ge"),1)))'
  study: ['report(band_gap(strained(crystal("Ge"),-1)))']
- say: ["Band gap of germanium strained by 1%", "Hard to judge without a reference. Show the unstrained crystal alongside."]
  before: 'report(band_gap(strained(crystal("Ge"),1)))'
  study: ['report(band_gap(strained(crystal("Ge"),[0,1])))', 'report(band_gap(strained(crystal("Ge"),1))); report(band_gap(crystal("Ge")))']
- say: ["Energy of copper at a lattice constant of 3.6 angstrom", "3.65 rather"]
  before: 'report(energy(crystal("Cu",lattice_constant=3.6)))'
  study: ['report(energy(crystal("Cu",lattice_constant=3.65)))', 'report(energy(set_lattice_constant(crystal("Cu"),3.65)))']
- say: ["Energy of copper at a lattice constant of 3.6 angstrom", "Fine, that ran without trouble. Now change the lattice constant a bit."]
  before: 'report(energy(crystal("Cu",lattice_constant=3.6)))'
- say: ["Lattice constant of fcc aluminium", "what about bcc?"]
  before: 'report(lattice_constant(crystal("Al",lattice="fcc")))'
  study: ['report(lattice_constant(crystal("Al",lattice="bcc")))', 'report(lattice_constant(crystal("Al",lattice=["fcc","bcc"])))']
- say: ["Lattice constant of fcc aluminium", "My old notes are all in atomic units, so this number means nothing to me. Print it in bohr."]
  before: 'report(lattice_constant(crystal("Al",lattice="fcc")))'
  study: ['report(lattice_constant(crystal("Al",lattice="fcc")),length_unit="bohr")']
- say: ["Lattice constant of LiF with LDA", "compare with PBE"]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("LiF")))'
  study: ['method(functional=["LDA","PBE"]); report(lattice_constant(crystal("LiF")))', 'report(lattice_constant(crystal("LiF"),functional=["LDA","PBE"]))']
- say: ["Lattice constant of LiF with LDA", "Overbound, typical LDA. How far is it from the experimental 4.03 angstrom?"]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("LiF")))'
  study: ['method(functional="LDA"); report(lattice_constant(crystal("LiF"))-quantity(4.03,"angstrom"))', 'method(functional="LDA"); report(lattice_constant(crystal("LiF"))); report(lattice_constant(crystal("LiF"))-quantity(4.03,"angstrom"))']
- say: ["Energy of Si at lattice constants 5.3, 5.4, 5.5 and 5.6 angstrom", "fit Birch-Murnaghan to those"]
  before: 'report(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6])))'
  study: ['report(birch_murnaghan(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6]))))', 'report(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6]))); report(birch_murnaghan(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6]))))', 'report(equation_of_state(crystal("Si"),lattice_constants=[5.3,5.4,5.5,5.6]))']
- say: ["Energy of Si at lattice constants 5.3, 5.4, 5.5 and 5.6 angstrom", "The minimum falls between the middle two. Stick in a point at 5.45."]
  before: 'report(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6])))'
  study: ['report(energy(crystal("Si",lattice_constant=[5.3,5.4,5.45,5.5,5.6])))']
- say: ["Energy of sodium metal with a smearing of 0.01 Ha", "halve the smearing"]
  before: 'method(smearing=0.01); report(energy(crystal("Na")))'
  study: ['method(smearing=0.005); report(energy(crystal("Na")))']
- say: ["Energy of sodium metal with a smearing of 0.01 Ha", "Right, the solid behaves. I actually care about the melt, so do liquid sodium at 400 K."]
  before: 'method(smearing=0.01); report(energy(crystal("Na")))'
- say: ["Band gap of MgO with PBE", "now B3LYP"]
  before: 'method(functional="PBE"); report(band_gap(crystal("MgO")))'
- say: ["Band gap of MgO with PBE", "Too small, but I only need the trend. Add CaO and LiF to the table."]
  before: 'method(functional="PBE"); report(band_gap(crystal("MgO")))'
  study: ['method(functional="PBE"); report(band_gap(crystal(["MgO","CaO","LiF"])))']
- say: ["Lattice constants of Al, Cu and Ag", "sort them, largest first"]
  before: 'report(lattice_constant(crystal(["Al","Cu","Ag"])))'
  study: ['report(ranked(lattice_constant(crystal(["Al","Cu","Ag"])),descending=True))']
- say: ["Lattice constants of Al, Cu and Ag", "Those all look sensible. Now do the other one."]
  before: 'report(lattice_constant(crystal(["Al","Cu","Ag"])))'
- say: ["Surface energy of Al(111)", "in J/m^2"]
  before: 'report(surface_energy(surface(crystal("Al"),(1,1,1))))'
  study: ['report(surface_energy(surface(crystal("Al"),(1,1,1))),unit="J/m^2")']
- say: ["Surface energy of Al(111)", "I need more than one facet for a Wulff shape. Add (100) and (110)."]
  before: 'report(surface_energy(surface(crystal("Al"),(1,1,1))))'
  study: ['report(surface_energy(surface(crystal("Al"),[(1,1,1),(1,0,0),(1,1,0)])))', 'report(surface_energy(crystal("Al"),miller=[(1,1,1),(1,0,0),(1,1,0)]))']
- say: ["Work function of Cu(100)", "the 111 face instead"]
  before: 'report(work_function(surface(crystal("Cu"),(1,0,0))))'
  study: ['report(work_function(surface(crystal("Cu"),(1,1,1))))']
- say: ["Work function of Cu(100)", "Slightly below the photoemission value. Does it help to let the slab relax first?"]
  before: 'report(work_function(surface(crystal("Cu"),(1,0,0))))'
  study: ['report(work_function(surface(crystal("Cu"),(1,0,0)),relax=True))', 'report(work_function(relax(surface(crystal("Cu"),(1,0,0)))))']
- say: ["Work function of a 4-layer Al(100) slab", "six layers"]
  before: 'report(work_function(surface(crystal("Al"),(1,0,0),layers=4)))'
  study: ['report(work_function(surface(crystal("Al"),(1,0,0),layers=6)))']
- say: ["Work function of a 4-layer Al(100) slab", "I worry the periodic images are seeing each other. Open the vacuum up to 20 angstrom."]
  before: 'report(work_function(surface(crystal("Al"),(1,0,0),layers=4)))'
  study: ['report(work_function(surface(crystal("Al"),(1,0,0),layers=4,vacuum=20)))']
- say: ["Surface energy of MgO(100)", "unrelaxed, please"]
  before: 'report(surface_energy(surface(crystal("MgO"),(1,0,0))))'
  study: ['report(surface_energy(surface(crystal("MgO"),(1,0,0)),relax=False))']
- say: ["Surface energy of MgO(100)", "Plausible, but the referee will ask about thickness. Run 3, 5 and 7 layers."]
  before: 'report(surface_energy(surface(crystal("MgO"),(1,0,0))))'
  study: ['report(surface_energy(surface(crystal("MgO"),(1,0,0),layers=[3,5,7])))', 'report(surface_energy(crystal("MgO"),miller=(1,0,0),layers=[3,5,7]))']
- say: ["Relax a 5-layer Al(110) slab", "freeze the bottom two layers"]
  before: 'report(relax(surface(crystal("Al"),(1,1,0),layers=5)))'
  study: ['report(relax(surface(crystal("Al"),(1,1,0),layers=5,fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Al"),(1,1,0),layers=5),layers=2)))']
- say: ["Relax a 5-layer Al(110) slab", "The top layer moved inward, good. Get me the work function of this relaxed slab."]
  before: 'report(relax(surface(crystal("Al"),(1,1,0),layers=5)))'
  study: ['report(work_function(relax(surface(crystal("Al"),(1,1,0),layers=5))))', 'report(work_function(surface(crystal("Al"),(1,1,0),layers=5),relax=True))', 'report(relax(surface(crystal("Al"),(1,1,0),layers=5))); report(work_function(relax(surface(crystal("Al"),(1,1,0),layers=5))))']
- say: ["Relax a 4-layer Cu(111) slab with the bottom 2 layers fixed", "let every layer move"]
  before: 'report(relax(surface(crystal("Cu"),(1,1,1),layers=4,fixed_layers=2)))'
  study: ['report(relax(surface(crystal("Cu"),(1,1,1),layers=4)))']
- say: ["Relax a 4-layer Cu(111) slab with the bottom 2 layers fixed", "The residual forces are bigger than I like. Converge them to 0.0002 Ha/bohr."]
  before: 'report(relax(surface(crystal("Cu"),(1,1,1),layers=4,fixed_layers=2)))'
  study: ['method(force_tolerance=0.0002); report(relax(surface(crystal("Cu"),(1,1,1),layers=4,fixed_layers=2)))']
- say: ["Work function of Ag(111)", "gold as well"]
  before: 'report(work_function(surface(crystal("Ag"),(1,1,1))))'
  study: ['report(work_function(surface(crystal(["Ag","Au"]),(1,1,1))))']
- say: ["Work function of Ag(111)", "That matches our Kelvin probe. What's the surface energy of the same face?"]
  before: 'report(work_function(surface(crystal("Ag"),(1,1,1))))'
  study: ['report(surface_energy(surface(crystal("Ag"),(1,1,1))))', 'report(work_function(surface(crystal("Ag"),(1,1,1)))); report(surface_energy(surface(crystal("Ag"),(1,1,1))))']
- say: ["Surface energies of Cu(100), Cu(110) and Cu(111)", "which is lowest?"]
  before: 'report(surface_energy(surface(crystal("Cu"),[(1,0,0),(1,1,0),(1,1,1)])))'
  study: ['report(lowest(surface_energy(surface(crystal("Cu"),[(1,0,0),(1,1,0),(1,1,1)]))))', 'report(ranked(surface_energy(surface(crystal("Cu"),[(1,0,0),(1,1,0),(1,1,1)]))))']
- say: ["Surface energies of Cu(100), Cu(110) and Cu(111)", "We never see the (110) facet in our particles anyway, so leave it out."]
  before: 'report(surface_energy(surface(crystal("Cu"),[(1,0,0),(1,1,0),(1,1,1)])))'
  study: ['report(surface_energy(surface(crystal("Cu"),[(1,0,0),(1,1,1)])))', 'report(surface_energy(crystal("Cu"),miller=[(1,0,0),(1,1,1)]))']
- say: ["Work function of Pt(111)", "try another face"]
  before: 'report(work_function(surface(crystal("Pt"),(1,1,1))))'
- say: ["Work function of Pt(111)", "Pretty high, as expected. By how much does it exceed that of Al(111)?"]
  before: 'report(work_function(surface(crystal("Pt"),(1,1,1))))'
  study: ['report(work_function(surface(crystal("Pt"),(1,1,1)))-work_function(surface(crystal("Al"),(1,1,1))))', 'report(work_function(surface(crystal("Pt"),(1,1,1)))); report(work_function(surface(crystal("Pt"),(1,1,1)))-work_function(surface(crystal("Al"),(1,1,1))))']
- say: ["Adsorption energy of CO on the top site of a 2x2x3 Cu(100) slab", "bridge site"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"CO",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"CO",site="bridge"))']
- say: ["Adsorption energy of CO on the top site of a 2x2x3 Cu(100) slab", "It binds, but is that really the preferred site? Compare it with bridge and hollow."]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"CO",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"CO",site=["top","bridge","hollow"]))', 'report(ranked(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"CO",site=["top","bridge","hollow"])))']
- say: ["Adsorption energy of H at the fcc site of a 2x2x3 Pt(111) slab", "hcp too"]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"H",site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"H",site=["fcc","hcp"]))']
- say: ["Adsorption energy of H at the fcc site of a 2x2x3 Pt(111) slab", "That's huge, it must be against the free atom. I want it relative to half an H2."]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"H",site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"H",site="fcc",half_molecule=True))']
- say: ["Adsorption energy of water on the top site of a 2x2x3 Al(100) slab", "switch to LDA"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"water",site="top"))'
  study: ['method(functional="LDA"); report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"water",site="top"))']
- say: ["Adsorption energy of water on the top site of a 2x2x3 Al(100) slab", "Water is roughly where TPD puts it. Would ammonia stick more strongly? Show me both."]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"water",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),["water","ammonia"],site="top"))']
- say: ["LDA adsorption energy of CO on the top site of a 2x2x3 Ag(111) slab", "PBE this time"]
  before: 'method(functional="LDA"); report(adsorption_energy(surface(crystal("Ag"),(1,1,1),size=(2,2,3)),"CO",site="top"))'
  study: ['method(functional="PBE"); report(adsorption_energy(surface(crystal("Ag"),(1,1,1),size=(2,2,3)),"CO",site="top"))']
- say: ["LDA adsorption energy of CO on the top site of a 2x2x3 Ag(111) slab", "Such a small number is awkward to read in these units. meV would suit me better."]
  before: 'method(functional="LDA"); report(adsorption_energy(surface(crystal("Ag"),(1,1,1),size=(2,2,3)),"CO",site="top"))'
  study: ['method(functional="LDA"); report(adsorption_energy(surface(crystal("Ag"),(1,1,1),size=(2,2,3)),"CO",site="top"),unit="meV")']
- say: ["Adsorption energy of O at the fcc site of a 2x2x3 Al(111) slab", "make the slab 4x4x3"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"O",site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,1,1),size=(4,4,3)),"O",site="fcc"))']
- say: ["Adsorption energy of O at the fcc site of a 2x2x3 Al(111) slab", "Very exothermic, no surprise there. Keep the slab and swap the oxygen for nitrogen."]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"O",site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"N",site="fcc"))']
- say: ["Adsorption energy of CO on the top site of a 2x2x3 Pt(111) slab", "flip it, oxygen down"]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"CO",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"CO",site="top",down="O"))']
- say: ["Adsorption energy of CO on the top site of a 2x2x3 Pt(111) slab", "This is the famous CO puzzle, isn't it. Settle it with RPA."]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),size=(2,2,3)),"CO",site="top"))'
- say: ["Adsorption energies of CO and H at the fcc site of a 2x2x3 Pd(111) slab", "only CO"]
  before: 'report(adsorption_energy(surface(crystal("Pd"),(1,1,1),size=(2,2,3)),["CO","H"],site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Pd"),(1,1,1),size=(2,2,3)),"CO",site="fcc"))']
- say: ["Adsorption energies of CO and H at the fcc site of a 2x2x3 Pd(111) slab", "Both bind too strongly for a good catalyst. Try the same pair on Au(111) instead."]
  before: 'report(adsorption_energy(surface(crystal("Pd"),(1,1,1),size=(2,2,3)),["CO","H"],site="fcc"))'
  study: ['report(adsorption_energy(surface(crystal("Au"),(1,1,1),size=(2,2,3)),["CO","H"],site="fcc"))']
- say: ["Binding energy of CO 2.0 angstrom above the top site of a 2x2x3 Al(100) slab", "lift it to 2.5"]
  before: 'report(binding_energy(add_adsorbate(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"CO",site="top",height=2.0)))'
  study: ['report(binding_energy(add_adsorbate(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"CO",site="top",height=2.5)))']
- say: ["Binding energy of CO 2.0 angstrom above the top site of a 2x2x3 Al(100) slab", "A single point doesn't tell me where the well is. Scan the height from 1.8 to 2.6 in steps of 0.2."]
  before: 'report(binding_energy(add_adsorbate(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"CO",site="top",height=2.0)))'
  study: ['report(binding_energy(add_adsorbate(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"CO",site="top",height=[1.8,2.0,2.2,2.4,2.6])))']
- say: ["Work function of a 2x2x3 Al(111) slab", "with Na on the fcc site"]
  before: 'report(work_function(surface(crystal("Al"),(1,1,1),size=(2,2,3))))'
  study: ['report(work_function(add_adsorbate(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"Na",site="fcc")))', 'report(work_function(add_adsorbate(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"Na",site="fcc"),relax=True))', 'report(work_function(relax(add_adsorbate(surface(crystal("Al"),(1,1,1),size=(2,2,3)),"Na",site="fcc"))))']
- say: ["Work function of Al(111)", "Good, that's my clean reference. Now adsorb something on it."]
  before: 'report(work_function(surface(crystal("Al"),(1,1,1))))'
- say: ["Relax CO on the top site of a 2x2x3 Cu(111) slab", "hold the copper atoms still"]
  before: 'report(relax(add_adsorbate(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top")))'
  study: ['report(relax(fix_atoms(add_adsorbate(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top"),element="Cu")))', 'report(relax(add_adsorbate(fix_atoms(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),element="Cu"),"CO",site="top")))']
- say: ["Relax CO on the top site of a 2x2x3 Cu(111) slab", "It stayed upright, great. So what's the adsorption energy there?"]
  before: 'report(relax(add_adsorbate(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top")))'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top"))', 'report(relax(add_adsorbate(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top"))); report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"CO",site="top"))']
- say: ["Unrelaxed adsorption energy of H at the fcc site of a 2x2x3 Cu(111) slab", "allow relaxation after all"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"H",site="fcc",relax=False))'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"H",site="fcc"))']
- say: ["Unrelaxed adsorption energy of H at the fcc site of a 2x2x3 Cu(111) slab", "Copper is too weak for what we need. Put it on ferromagnetic Fe(110)."]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"H",site="fcc",relax=False))'
- say: ["Adsorption energy of N2 on the top site of a 2x2x3 Cu(100) slab, in kJ/mol", "ammonia in place of N2"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"N2",site="top"),unit="kJ/mol")'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"ammonia",site="top"),unit="kJ/mol")']
- say: ["Adsorption energy of N2 on the top site of a 2x2x3 Cu(100) slab, in kJ/mol", "Barely bound. Our colleagues in Texas want it in kcal/mol, could you convert?"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"N2",site="top"),unit="kJ/mol")'
  study: ['report(adsorption_energy(surface(crystal("Cu"),(1,0,0),size=(2,2,3)),"N2",site="top"),unit="kcal/mol")']
- say: ["Vacancy formation energy in a 2x2x2 supercell of aluminium", "3x3x3 now"]
  before: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
  study: ['report(vacancy_energy(supercell(crystal("Al"),(3,3,3))))']
- say: ["Vacancy formation energy in a 2x2x2 supercell of aluminium", "Close to the positron data. What do I get if the neighbours aren't allowed to relax?"]
  before: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
  study: ['report(vacancy_energy(supercell(crystal("Al"),(2,2,2)),relax=False))', 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2)),relax=[True,False]))']
- say: ["Vacancy formation energy in a 2x2x2 silver supercell", "gold, same cell size"]
  before: 'report(vacancy_energy(supercell(crystal("Ag"),(2,2,2))))'
  study: ['report(vacancy_energy(supercell(crystal("Au"),(2,2,2))))']
- say: ["Vacancy formation energy in a 2x2x2 silver supercell", "Reasonable. Now give me the defect's optical absorption spectrum from TDDFT."]
  before: 'report(vacancy_energy(supercell(crystal("Ag"),(2,2,2))))'
- say: ["Energy to substitute Ge into a 2x2x2 silicon supercell", "also carbon and tin"]
  before: 'report(substitution_energy(supercell(crystal("Si"),(2,2,2)),"Ge"))'
  study: ['report(substitution_energy(supercell(crystal("Si"),(2,2,2)),["Ge","C","Sn"]))']
- say: ["Energy to substitute Ge into a 2x2x2 silicon supercell", "Almost free, which makes sense for an isovalent atom. Make the dopant phosphorus."]
  before: 'report(substitution_energy(supercell(crystal("Si"),(2,2,2)),"Ge"))'
  study: ['report(substitution_energy(supercell(crystal("Si"),(2,2,2)),"P"))']
- say: ["Density of states of a 2x2x2 diamond supercell", "dope it"]
  before: 'report(density_of_states(supercell(crystal("diamond"),(2,2,2))))'
- say: ["Density of states of a 2x2x2 aluminium supercell", "Free-electron-like, as it should be. Knock out one atom and let's see what changes."]
  before: 'report(density_of_states(supercell(crystal("Al"),(2,2,2))))'
  study: ['report(density_of_states(vacancy(supercell(crystal("Al"),(2,2,2)))))', 'report(density_of_states(relax(vacancy(supercell(crystal("Al"),(2,2,2))))))', 'report(density_of_states(supercell(crystal("Al"),(2,2,2)))); report(density_of_states(vacancy(supercell(crystal("Al"),(2,2,2)))))']
- say: ["Energy of a 2x1x1 aluminium supercell with one vacancy", "and the perfect cell for comparison"]
  before: 'report(energy(vacancy(supercell(crystal("Al"),(2,1,1)))))'
  study: ['report(energy(vacancy(supercell(crystal("Al"),(2,1,1))))); report(energy(supercell(crystal("Al"),(2,1,1))))']
- say: ["Energy of a 2x1x1 aluminium supercell with one vacancy", "A total energy isn't much use to me, I realise. I meant the formation energy of that vacancy."]
  before: 'report(energy(vacancy(supercell(crystal("Al"),(2,1,1)))))'
  study: ['report(vacancy_energy(supercell(crystal("Al"),(2,1,1))))', 'report(vacancy_energy(supercell(crystal("Al"),(2,1,1)),relax=False))']
- say: ["Substitution energy of Mg in a 2x2x2 Al supercell", "use copper as the host"]
  before: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
  study: ['report(substitution_energy(supercell(crystal("Cu"),(2,2,2)),"Mg"))']
- say: ["Substitution energy of Mg in a 2x2x2 Al supercell", "Interesting. I'd like the vacancy formation energy of the pure host cell next to that number."]
  before: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
  study: ['report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg")); report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))']
- say: ["Vacancy formation energy in a 3x3x3 sodium supercell", "a fluorine vacancy in that cell"]
  before: 'report(vacancy_energy(supercell(crystal("Na"),(3,3,3))))'
- say: ["Vacancy formation energy in a 3x3x3 sodium supercell", "Soft metal, cheap vacancy. I need lithium as well for the anode comparison."]
  before: 'report(vacancy_energy(supercell(crystal("Na"),(3,3,3))))'
  study: ['report(vacancy_energy(supercell(crystal(["Na","Li"]),(3,3,3))))']
- say: ["Relax a 2x2x2 silicon supercell with one atom replaced by boron", "aluminium, not boron"]
  before: 'report(relax(substitute(supercell(crystal("Si"),(2,2,2)),"B")))'
  study: ['report(relax(substitute(supercell(crystal("Si"),(2,2,2)),"Al")))']
- say: ["Relax a 2x2x2 silicon supercell with one atom replaced by boron", "It stopped before the forces came down. Give it up to 300 steps."]
  before: 'report(relax(substitute(supercell(crystal("Si"),(2,2,2)),"B")))'
  study: ['method(max_steps=300); report(relax(substitute(supercell(crystal("Si"),(2,2,2)),"B")))']
- say: ["Energy of water.xyz", "dipole too"]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("water.xyz"))); report(dipole(structure("water.xyz")))', 'report(single_point(structure("water.xyz"),properties=("energy","dipole")))']
- say: ["Energy of water.xyz", "Oops, I gave you the wrong file. It should have been \"my dimer.xyz\"."]
  before: 'report(energy(structure("water.xyz")))'
  study: ['report(energy(structure("my dimer.xyz")))']
- say: ["Forces on the atoms in water.xyz", "use my other file"]
  before: 'report(forces(structure("water.xyz")))'
- say: ["Forces on the atoms in water.xyz", "Those are far from zero, so my geometry is bad. Optimise it."]
  before: 'report(forces(structure("water.xyz")))'
  study: ['report(relax(structure("water.xyz")))', 'report(forces(relax(structure("water.xyz"))))', 'report(relax(structure("water.xyz"))); report(forces(relax(structure("water.xyz"))))']
- say: ["Relax data/slab.xyz", "keep all Mg fixed"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: ['report(relax(fix_atoms(structure("data/slab.xyz"),element="Mg")))']
- say: ["Relax data/slab.xyz", "The water sits higher than I expected. Repeat with LDA, which ought to pull it in."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: ['method(functional="LDA"); report(relax(structure("data/slab.xyz")))']
- say: ["Dipole of water.xyz with PBE0", "back to the default functional"]
  before: 'method(functional="PBE0"); report(dipole(structure("water.xyz")))'
  study: ['report(dipole(structure("water.xyz")))']
- say: ["Dipole of water.xyz with PBE0", "That's the gas-phase value all right. How much does it become in implicit water?"]
  before: 'method(functional="PBE0"); report(dipole(structure("water.xyz")))'
  study: ['method(functional="PBE0",solvent="water"); report(dipole(structure("water.xyz")))', 'method(functional="PBE0",solvent=["none","water"]); report(dipole(structure("water.xyz")))']
- say: ["Binding energy of \"my dimer.xyz\"", "kcal/mol pls"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: ['report(binding_energy(structure("my dimer.xyz")),unit="kcal/mol")']
- say: ["Binding energy of \"my dimer.xyz\"", "I don't trust DFT for hydrogen bonds. Benchmark that against CCSD(T)."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
- say: ["Frequencies of water.xyz", "deuterate both hydrogens"]
  before: 'report(frequencies(structure("water.xyz")))'
  study: ['report(frequencies(set_isotope(structure("water.xyz"),"D",every=True)))']
- say: ["Frequencies of water.xyz", "Three modes, all real. Could you draw the IR spectrum from that?"]
  before: 'report(frequencies(structure("water.xyz")))'
  study: ['report(ir_spectrum(structure("water.xyz")))', 'report(frequencies(structure("water.xyz"))); report(ir_spectrum(structure("water.xyz")))']
- say: ["Work function of data/slab.xyz", "hgrid 0.35"]
  before: 'report(work_function(structure("data/slab.xyz")))'
  study: ['method(hgrid=0.35); report(work_function(structure("data/slab.xyz")))']
- say: ["Work function of data/slab.xyz", "Lower than I guessed. Put bare MgO(100) beside it so I can see what the water does."]
  before: 'report(work_function(structure("data/slab.xyz")))'
  study: ['report(work_function(structure("data/slab.xyz"))); report(work_function(surface(crystal("MgO"),(1,0,0))))']
- say: ["HOMO-LUMO gap of water.xyz in ethanol", "acetonitrile instead"]
  before: 'method(solvent="ethanol"); report(gap(structure("water.xyz")))'
- say: ["HOMO-LUMO gap of water.xyz in ethanol", "Hmm, the solvent muddies the comparison with my older runs. Take it away."]
  before: 'method(solvent="ethanol"); report(gap(structure("water.xyz")))'
  study: ['report(gap(structure("water.xyz")))', 'method(solvent="none"); report(gap(structure("water.xyz")))']
- say: ["Energy and dipole of \"my dimer.xyz\"", "skip the energy"]
  before: 'report(energy(structure("my dimer.xyz"))); report(dipole(structure("my dimer.xyz")))'
  study: ['report(dipole(structure("my dimer.xyz")))']
- say: ["Energy and dipole of \"my dimer.xyz\"", "The structure was only hand-drawn, so these are rough. Get both again after relaxing it."]
  before: 'report(energy(structure("my dimer.xyz"))); report(dipole(structure("my dimer.xyz")))'
  study: ['report(energy(relax(structure("my dimer.xyz")))); report(dipole(relax(structure("my dimer.xyz"))))', 'report(single_point(relax(structure("my dimer.xyz")),properties=("energy","dipole")))']
- say: ["Fragment charges of \"my dimer.xyz\"", "per atom, please"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(atomic_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"),by="atom"))']
- say: ["Fragment charges of \"my dimer.xyz\"", "There's a little charge transfer, I see. Are the two fragments pure enough for that to mean anything?"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"))); report(fragment_purity(structure("my dimer.xyz")))']
- say: ["Fragment purity of \"my dimer.xyz\"", "add the bond orders"]
  before: 'report(fragment_purity(structure("my dimer.xyz")))'
  study: ['report(fragment_purity(structure("my dimer.xyz"))); report(bond_orders(structure("my dimer.xyz")))']
- say: ["Fragment purity of \"my dimer.xyz\"", "Both look clean. What if each atom is treated as its own fragment?"]
  before: 'report(fragment_purity(structure("my dimer.xyz")))'
  study: ['report(fragment_purity(structure("my dimer.xyz"),by="atom"))', 'report(fragment_purity(structure("my dimer.xyz"))); report(fragment_purity(structure("my dimer.xyz"),by="atom"))']
- say: ["Bond orders between the atoms of ethylene", "same for acetylene"]
  before: 'report(bond_orders(molecule("ethylene"),by="atom"))'
  study: ['report(bond_orders(molecule("acetylene"),by="atom"))', 'report(bond_orders(molecule(["ethylene","acetylene"]),by="atom"))']
- say: ["Bond orders between the atoms of ethylene", "Near two for C=C, lovely. Can I have the Mulliken charges along with them?"]
  before: 'report(bond_orders(molecule("ethylene"),by="atom"))'
  study: ['report(bond_orders(molecule("ethylene"),by="atom")); report(atomic_charges(molecule("ethylene")))']
- say: ["Interactions of fragment 1 with the other fragments in \"my dimer.xyz\"", "now from fragment 2"]
  before: 'report(fragment_interactions(structure("my dimer.xyz"),target=1))'
  study: ['report(fragment_interactions(structure("my dimer.xyz"),target=2))']
- say: ["Interactions of fragment 1 with the other fragments in \"my dimer.xyz\"", "That seems too large for one hydrogen bond. Give me the real binding energy instead."]
  before: 'report(fragment_interactions(structure("my dimer.xyz"),target=1))'
  study: ['report(binding_energy(structure("my dimer.xyz")))']
- say: ["Mulliken charges of formamide", "13C NMR shifts now"]
  before: 'report(atomic_charges(molecule("formamide")))'
- say: ["Mulliken charges of formamide", "The oxygen is quite negative. What happens to the charges when it's protonated on O?"]
  before: 'report(atomic_charges(molecule("formamide")))'
  study: ['report(atomic_charges(protonate(molecule("formamide"),element="O")))', 'report(atomic_charges(relax(protonate(molecule("formamide"),element="O"))))', 'report(atomic_charges(molecule("formamide"))); report(atomic_charges(protonate(molecule("formamide"),element="O")))']
- say: ["Cube file of the HOMO of benzene", "LUMO as well"]
  before: 'report(orbital_cube(molecule("benzene"),orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("benzene"),orbital=["HOMO","LUMO"]))']
- say: ["Cube file of the HOMO of benzene", "It should be one of a degenerate pair. Write out the one just below it instead."]
  before: 'report(orbital_cube(molecule("benzene"),orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("benzene"),orbital="HOMO-1"))']
- say: ["Electron density cube of O2", "spin density, rather"]
  before: 'report(density_cube(molecule("O2")))'
  study: ['report(density_cube(molecule("O2"),spin_density=True))']
- say: ["Electron density cube of O2", "It opens fine in VESTA. Now the same for N2 and CO, no need for oxygen again."]
  before: 'report(density_cube(molecule("O2")))'
  study: ['report(density_cube(molecule(["N2","CO"])))']
- say: ["Electrostatic potential cube of pyridine", "plus a density cube"]
  before: 'report(potential_cube(molecule("pyridine")))'
  study: ['report(potential_cube(molecule("pyridine"))); report(density_cube(molecule("pyridine")))']
- say: ["Electrostatic potential cube of pyridine", "The lone pair shows up beautifully. Let me see it for the protonated form."]
  before: 'report(potential_cube(molecule("pyridine")))'
  study: ['report(potential_cube(protonate(molecule("pyridine"))))', 'report(potential_cube(relax(protonate(molecule("pyridine")))))']
- say: ["LUMO cube of formaldehyde", "a different orbital"]
  before: 'report(orbital_cube(molecule("formaldehyde"),orbital="LUMO"))'
- say: ["LUMO cube of formaldehyde", "The lobes are cut off at the edge of the box. Raise crmult to 8."]
  before: 'report(orbital_cube(molecule("formaldehyde"),orbital="LUMO"))'
  study: ['method(crmult=8); report(orbital_cube(molecule("formaldehyde"),orbital="LUMO"))']
- say: ["Cube of the HOMO of the OH radical", "spin-down channel"]
  before: 'report(orbital_cube(molecule("OH"),orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("OH"),orbital="HOMO",spin_channel="down"))']
- say: ["Cube of the HOMO of the OH radical", "Not quite what I need for the EPR paper. Replace it with the spin density."]
  before: 'report(orbital_cube(molecule("OH"),orbital="HOMO"))'
  study: ['report(density_cube(molecule("OH"),spin_density=True))']
- say: ["Density cube of water.xyz", "for the cation"]
  before: 'report(density_cube(structure("water.xyz")))'
  study: ['report(density_cube(set_state(structure("water.xyz"),charge=1)))', 'report(density_cube(structure("water.xyz",charge=1)))']
- say: ["Density cube of water.xyz", "That's the ground state, fine. Now give me the density of the first excited singlet."]
  before: 'report(density_cube(structure("water.xyz")))'
- say: ["Energy of N2 at 1.0, 1.1 and 1.2 angstrom", "add 1.3 and 1.4"]
  before: 'report(energy(set_distance(molecule("N2"),[1.0,1.1,1.2])))'
  study: ['report(energy(set_distance(molecule("N2"),[1.0,1.1,1.2,1.3,1.4])))']
- say: ["Energy of N2 at 1.0, 1.1 and 1.2 angstrom", "The curve looks right. Run CO over the same distances in its place."]
  before: 'report(energy(set_distance(molecule("N2"),[1.0,1.1,1.2])))'
  study: ['report(energy(set_distance(molecule("CO"),[1.0,1.1,1.2])))']
- say: ["Scan the H2 bond from 0.6 to 0.9 angstrom in steps of 0.1", "where's the minimum?"]
  before: 'report(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9])))'
  study: ['report(equilibrium_distance(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9]))))', 'report(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9]))); report(equilibrium_distance(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9]))))']
- say: ["Scan the H2 bond from 0.6 to 0.9 angstrom in steps of 0.1", "Too coarse to plot nicely. Same range with half the step."]
  before: 'report(energy(set_distance(molecule("H2"),[0.6,0.7,0.8,0.9])))'
  study: ['report(energy(set_distance(molecule("H2"),[0.6,0.65,0.7,0.75,0.8,0.85,0.9])))']
- say: ["Energy of water at H-O-H angles of 95, 105 and 115 degrees", "track the dipole instead"]
  before: 'report(energy(set_angle(molecule("water"),[95,105,115])))'
  study: ['report(dipole(set_angle(molecule("water"),[95,105,115])))']
- say: ["Energy of water at H-O-H angles of 95, 105 and 115 degrees", "Pretty soft bend. I'm curious about the linear molecule, so tack on 180."]
  before: 'report(energy(set_angle(molecule("water"),[95,105,115])))'
  study: ['report(energy(set_angle(molecule("water"),[95,105,115,180])))']
- say: ["Energy of ethane at dihedrals of 0, 30 and 60 degrees", "drop the 30"]
  before: 'report(energy(set_dihedral(molecule("ethane"),[0,30,60])))'
  study: ['report(energy(set_dihedral(molecule("ethane"),[0,60])))']
- say: ["Energy of ethane at dihedrals of 0, 30 and 60 degrees", "Staggered wins, naturally. Just give me the relaxed rotation barrier in kJ/mol."]
  before: 'report(energy(set_dihedral(molecule("ethane"),[0,30,60])))'
  study: ['report(rotation_barrier(molecule("ethane")),unit="kJ/mol")']
- say: ["Binding energy of the benzene dimer at 3.5, 4.0 and 4.5 angstrom", "extend it further out"]
  before: 'report(binding_energy(dimer(molecule("benzene"),[3.5,4.0,4.5])))'
- say: ["Binding energy of the benzene dimer at 3.5, 4.0 and 4.5 angstrom", "It's repulsive everywhere! I forgot dispersion. Show it with and without D3."]
  before: 'report(binding_energy(dimer(molecule("benzene"),[3.5,4.0,4.5])))'
  study: ['method(dispersion=["none","d3"]); report(binding_energy(dimer(molecule("benzene"),[3.5,4.0,4.5])))', 'report(binding_energy(dimer(molecule("benzene"),[3.5,4.0,4.5]),dispersion=["none","d3"]))']
- say: ["Rotation barrier of methanol", "rigid scan, 15 degree steps"]
  before: 'report(rotation_barrier(molecule("methanol")))'
  study: ['report(rotation_barrier(molecule("methanol"),relax=False,angle_step=15))']
- say: ["Rotation barrier of methanol", "The microwave people quote this in wavenumbers, so I can't compare yet. Convert it for me."]
  before: 'report(rotation_barrier(molecule("methanol")))'
  study: ['report(rotation_barrier(molecule("methanol")),unit="cm-1")']
- say: ["NEB from HCN to HNC", "nine images"]
  before: 'report(neb(molecule("HCN"),molecule("HNC")))'
  study: ['report(neb(molecule("HCN"),molecule("HNC"),images=9))']
- say: ["NEB from HCN to HNC", "That's the forward barrier. What I need is the one going back the other way."]
  before: 'report(neb(molecule("HCN"),molecule("HNC")))'
  study: ['report(neb(molecule("HNC"),molecule("HCN")))']
- say: ["Energy of HF at bond lengths of 0.8, 0.9 and 1.0 angstrom", "redo with cc-pVTZ"]
  before: 'report(energy(set_distance(molecule("HF"),[0.8,0.9,1.0])))'
- say: ["Energy of HF at bond lengths of 0.8, 0.9 and 1.0 angstrom", "Sorry, those energies are fine but I want B3LYP to match the rest of the chapter."]
  before: 'report(energy(set_distance(molecule("HF"),[0.8,0.9,1.0])))'
  study: ['method(functional="B3LYP"); report(energy(set_distance(molecule("HF"),[0.8,0.9,1.0])))']
- say: ["Molecular dynamics of water at 300 K for 200 steps", "heat it to 600 K"]
  before: 'report(molecular_dynamics(molecule("water"),temperature=300,steps=200))'
  study: ['report(molecular_dynamics(molecule("water"),temperature=600,steps=200))']
- say: ["Molecular dynamics of water at 300 K for 200 steps", "The drift is worse than I'd like. Cut the timestep to 0.25 fs, same number of steps."]
  before: 'report(molecular_dynamics(molecule("water"),temperature=300,steps=200))'
  study: ['report(molecular_dynamics(molecule("water"),temperature=300,steps=200,timestep=0.25))']
- say: ["MD of ammonia for 100 fs", "five times as long"]
  before: 'report(molecular_dynamics(molecule("ammonia"),duration=100))'
  study: ['report(molecular_dynamics(molecule("ammonia"),duration=500))']
- say: ["MD of ammonia for 100 fs", "Nothing much happened in that trajectory. Make it hotter."]
  before: 'report(molecular_dynamics(molecule("ammonia"),duration=100))'
- say: ["MD of \"my dimer.xyz\" at 150 K for 50 fs", "thermostat off, NVE"]
  before: 'report(molecular_dynamics(structure("my dimer.xyz"),temperature=150,duration=50))'
  study: ['report(molecular_dynamics(structure("my dimer.xyz"),temperature=150,duration=50,thermostat="none"))']
- say: ["MD of \"my dimer.xyz\" at 150 K for 50 fs", "It held together. Keep that run and add ones at 250 and 350 K."]
  before: 'report(molecular_dynamics(structure("my dimer.xyz"),temperature=150,duration=50))'
  study: ['report(molecular_dynamics(structure("my dimer.xyz"),temperature=[150,250,350],duration=50))']
- say: ["MD of methane at 500 K for 100 steps with a 1 fs timestep", "default timestep again"]
  before: 'report(molecular_dynamics(molecule("methane"),temperature=500,steps=100,timestep=1))'
  study: ['report(molecular_dynamics(molecule("methane"),temperature=500,steps=100))']
- say: ["MD of methane at 500 K for 100 steps with a 1 fs timestep", "The C-H stretches are too fast for that step. Run CF4 with these settings instead."]
  before: 'report(molecular_dynamics(molecule("methane"),temperature=500,steps=100,timestep=1))'
  study: ['report(molecular_dynamics(molecule("CF4"),temperature=500,steps=100,timestep=1))']
- say: ["MD of bulk silicon at 800 K for 50 steps", "at minus 50 kelvin"]
  before: 'report(molecular_dynamics(crystal("Si"),temperature=800,steps=50))'
- say: ["MD of bulk silicon at 800 K for 50 steps", "With so few atoms the temperature jumps all over the place. Go to a 2x2x2 supercell."]
  before: 'report(molecular_dynamics(crystal("Si"),temperature=800,steps=50))'
  study: ['report(molecular_dynamics(supercell(crystal("Si"),(2,2,2)),temperature=800,steps=50))']
- say: ["MD of data/slab.xyz at 300 K for 100 steps", "400 steps, on 4 nodes"]
  before: 'report(molecular_dynamics(structure("data/slab.xyz"),temperature=300,steps=100))'
  study: ['report(molecular_dynamics(structure("data/slab.xyz"),temperature=300,steps=400))']
- say: ["MD of data/slab.xyz at 300 K for 100 steps", "That was painfully slow. Switch to a classical force field in LAMMPS."]
  before: 'report(molecular_dynamics(structure("data/slab.xyz"),temperature=300,steps=100))'
- say: ["Energy of bulk silicon with LDA and hgrid 0.4", "forget the grid setting"]
  before: 'method(functional="LDA",hgrid=0.4); report(energy(crystal("Si")))'
  study: ['method(functional="LDA"); report(energy(crystal("Si")))']
- say: ["Energy of bulk silicon with LDA and hgrid 0.4", "No idea whether that's converged. Walk hgrid through 0.45, 0.4, 0.35 and 0.3 until it settles to 1 mHa."]
  before: 'method(functional="LDA",hgrid=0.4); report(energy(crystal("Si")))'
  study: ['method(functional="LDA"); report(converge(energy(crystal("Si"),hgrid=[0.45,0.4,0.35,0.3]),tolerance="1 mHa"))']
- say: ["Band structure of diamond compressed by 3%", "undo the strain"]
  before: 'report(band_structure(strained(crystal("diamond"),-3)))'
  study: ['report(band_structure(crystal("diamond")))', 'report(band_structure(strained(crystal("diamond"),0)))']
- say: ["Band structure of diamond compressed by 3%", "I can't read the gap off this plot. Just tell me the number."]
  before: 'report(band_structure(strained(crystal("diamond"),-3)))'
  study: ['report(band_gap(strained(crystal("diamond"),-3)))', 'report(band_structure(strained(crystal("diamond"),-3))); report(band_gap(strained(crystal("diamond"),-3)))']
- say: ["Adsorption energy of O at the hollow site of a 2x2x3 Ag(100) slab", "move it somewhere else"]
  before: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0),size=(2,2,3)),"O",site="hollow"))'
- say: ["Adsorption energy of O at the hollow site of a 2x2x3 Ag(100) slab", "Stronger than I expected. Our catalyst is under tension, so expand the silver lattice by 2% and repeat."]
  before: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0),size=(2,2,3)),"O",site="hollow"))'
  study: ['report(adsorption_energy(surface(strained(crystal("Ag"),2),(1,0,0),size=(2,2,3)),"O",site="hollow"))', 'report(adsorption_energy(strained(surface(crystal("Ag"),(1,0,0),size=(2,2,3)),2),"O",site="hollow"))']
- say: ["Binding energy of the ethylene dimer at 3.8 angstrom", "make the second molecule benzene"]
  before: 'report(binding_energy(dimer(molecule("ethylene"),3.8)))'
  study: ['report(binding_energy(dimer(molecule("ethylene"),3.8,other="benzene")))']
- say: ["Binding energy of the ethylene dimer at 3.8 angstrom", "Looks like they're pressed too close together. Pull them apart by another 0.4 angstrom."]
  before: 'report(binding_energy(dimer(molecule("ethylene"),3.8)))'
  study: ['report(binding_energy(dimer(molecule("ethylene"),4.2)))']
- say: ["Work function of a 2x2x3 Al(100) slab", "with one surface atom missing"]
  before: 'report(work_function(surface(crystal("Al"),(1,0,0),size=(2,2,3))))'
  study: ['report(work_function(vacancy(surface(crystal("Al"),(1,0,0),size=(2,2,3)))))', 'report(work_function(vacancy(surface(crystal("Al"),(1,0,0),size=(2,2,3))),relax=True))', 'report(work_function(relax(vacancy(surface(crystal("Al"),(1,0,0),size=(2,2,3))))))']
- say: ["Work function of MgO(100)", "Thanks, that's usable. Does it depend on the pseudopotential? Rerun with the Krack ones."]
  before: 'report(work_function(surface(crystal("MgO"),(1,0,0))))'
  study: ['method(pseudopotential="krack"); report(work_function(surface(crystal("MgO"),(1,0,0))))', 'report(work_function(surface(crystal("MgO"),(1,0,0)))); report(work_function(surface(crystal("MgO"),(1,0,0)),pseudopotential="krack"))']
- say: ["Bulk modulus of diamond", "SiC alongside"]
  before: 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus"))'
  study: ['report(pick(equation_of_state(crystal(["diamond","SiC"])),"bulk modulus"))']
- say: ["Bulk modulus of diamond", "Stiff, as advertised. What lattice constant goes with that?"]
  before: 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus"))'
  study: ['report(lattice_constant(crystal("diamond")))', 'report(equation_of_state(crystal("diamond")))', 'report(pick(equation_of_state(crystal("diamond")),"bulk modulus")); report(lattice_constant(crystal("diamond")))']
- say: ["Equation of state of aluminium", "use a 12x12x12 mesh"]
  before: 'report(equation_of_state(crystal("Al")))'
  study: ['method(kpoints=(12,12,12)); report(equation_of_state(crystal("Al")))']
- say: ["Equation of state of aluminium", "I'd like to sample a wider range than that: strains of -6, -3, 0, 3 and 6 percent."]
  before: 'report(equation_of_state(crystal("Al")))'
  study: ['report(equation_of_state(crystal("Al"),strains=[-6,-3,0,3,6]))']
- say: ["Band gap of GaAs at a lattice constant of 5.75 angstrom", "at its usual lattice constant"]
  before: 'report(band_gap(crystal("GaAs",lattice_constant=5.75)))'
  study: ['report(band_gap(crystal("GaAs")))']
- say: ["Band gap of GaAs at a lattice constant of 5.75 angstrom", "It has almost closed. Subtract the experimental 1.52 eV so I can quote the error."]
  before: 'report(band_gap(crystal("GaAs",lattice_constant=5.75)))'
  study: ['report(band_gap(crystal("GaAs",lattice_constant=5.75))-quantity(1.52,"eV"))', 'report(band_gap(crystal("GaAs",lattice_constant=5.75))); report(band_gap(crystal("GaAs",lattice_constant=5.75))-quantity(1.52,"eV"))']
- say: ["Band gaps of LiF, NaCl, MgO and Si", "keep those above 4 eV"]
  before: 'report(band_gap(crystal(["LiF","NaCl","MgO","Si"])))'
  study: ['report(within(band_gap(crystal(["LiF","NaCl","MgO","Si"])),above="4 eV"))']
- say: ["Band gaps of LiF, NaCl, MgO and Si", "Quite a spread. I'm choosing a window material, so just show the two widest."]
  before: 'report(band_gap(crystal(["LiF","NaCl","MgO","Si"])))'
  study: ['report(best(band_gap(crystal(["LiF","NaCl","MgO","Si"])),count=2,descending=True))']
- say: ["Band structure and density of states of copper", "bands only"]
  before: 'report(band_structure(crystal("Cu"))); report(density_of_states(crystal("Cu")))'
  study: ['report(band_structure(crystal("Cu")))']
- say: ["Band structure and density of states of copper", "The d band is where it should be. Both plots again, for silver this time."]
  before: 'report(band_structure(crystal("Cu"))); report(density_of_states(crystal("Cu")))'
  study: ['report(band_structure(crystal("Ag"))); report(density_of_states(crystal("Ag")))']
- say: ["Surface energy of NaCl(100) in J/m^2", "KCl, same face"]
  before: 'report(surface_energy(surface(crystal("NaCl"),(1,0,0))),unit="J/m^2")'
  study: ['report(surface_energy(surface(crystal("KCl"),(1,0,0))),unit="J/m^2")']
- say: ["Surface energy of NaCl(100) in J/m^2", "Small, no wonder it cleaves there. The old cleavage papers use erg/cm^2, so give it in that."]
  before: 'report(surface_energy(surface(crystal("NaCl"),(1,0,0))),unit="J/m^2")'
  study: ['report(surface_energy(surface(crystal("NaCl"),(1,0,0))),unit="erg/cm^2")']
- say: ["Work function of Au(111) with 15 angstrom of vacuum", "LDA versus PBE"]
  before: 'report(work_function(surface(crystal("Au"),(1,1,1),vacuum=15)))'
  study: ['method(functional=["LDA","PBE"]); report(work_function(surface(crystal("Au"),(1,1,1),vacuum=15)))', 'report(work_function(surface(crystal("Au"),(1,1,1),vacuum=15),functional=["LDA","PBE"]))']
- say: ["Work function of Au(111) with 15 angstrom of vacuum", "That cost more than it needed to. Never mind my vacuum value, use whatever's standard."]
  before: 'report(work_function(surface(crystal("Au"),(1,1,1),vacuum=15)))'
  study: ['report(work_function(surface(crystal("Au"),(1,1,1))))']
- say: ["Adsorption energy of H on the top, bridge and hollow sites of a 2x2x3 Al(100) slab", "scrap the top site"]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"H",site=["top","bridge","hollow"]))'
  study: ['report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"H",site=["bridge","hollow"]))']
- say: ["Adsorption energy of H on the top, bridge and hollow sites of a 2x2x3 Al(100) slab", "They're closer together than I thought. Rank them, most stable first."]
  before: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"H",site=["top","bridge","hollow"]))'
  study: ['report(ranked(adsorption_energy(surface(crystal("Al"),(1,0,0),size=(2,2,3)),"H",site=["top","bridge","hollow"])))']
- say: ["Adsorption energy of OH on the top site of a 2x2x3 Cu(111) slab", "and on Cu(100), side by side"]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"OH",site="top"))'
  study: ['report(adsorption_energy(surface(crystal("Cu"),[(1,1,1),(1,0,0)],size=(2,2,3)),"OH",site="top"))']
- say: ["Adsorption energy of OH on the top site of a 2x2x3 Cu(111) slab", "One point down for my scaling relation. Extend the table with Ag and Pt, same facet."]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),size=(2,2,3)),"OH",site="top"))'
  study: ['report(adsorption_energy(surface(crystal(["Cu","Ag","Pt"]),(1,1,1),size=(2,2,3)),"OH",site="top"))']
- say: ["Vacancy formation energy in a 2x2x2 copper supercell without relaxation", "relaxed now"]
  before: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,2)),relax=False))'
  study: ['report(vacancy_energy(supercell(crystal("Cu"),(2,2,2))))']
- say: ["Vacancy formation energy in a 2x2x2 copper supercell without relaxation", "The SCF was sloshing about for ages. Try a smearing of 0.02 Ha."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,2)),relax=False))'
  study: ['method(smearing=0.02); report(vacancy_energy(supercell(crystal("Cu"),(2,2,2)),relax=False))']
- say: ["Substitution energy of Ag in a 2x2x2 copper supercell", "swap host and solute"]
  before: 'report(substitution_energy(supercell(crystal("Cu"),(2,2,2)),"Ag"))'
  study: ['report(substitution_energy(supercell(crystal("Ag"),(2,2,2)),"Cu"))']
- say: ["Substitution energy of Ag in a 2x2x2 copper supercell", "Silver is a tight fit, clearly. Put aluminium beside it for contrast."]
  before: 'report(substitution_energy(supercell(crystal("Cu"),(2,2,2)),"Ag"))'
  study: ['report(substitution_energy(supercell(crystal("Cu"),(2,2,2)),["Ag","Al"]))']
- say: ["Centre of mass of \"my dimer.xyz\"", "how many atoms is that?"]
  before: 'report(measure(structure("my dimer.xyz"),measures="centre_of_mass"))'
  study: ['report(measure(structure("my dimer.xyz"),measures="atom_count"))', 'report(measure(structure("my dimer.xyz"),measures=("centre_of_mass","atom_count")))']
- say: ["Centre of mass of \"my dimer.xyz\"", "Good, the file reads properly. Go ahead and compute its dipole moment."]
  before: 'report(measure(structure("my dimer.xyz"),measures="centre_of_mass"))'
  study: ['report(dipole(structure("my dimer.xyz")))', 'report(measure(structure("my dimer.xyz"),measures="centre_of_mass")); report(dipole(structure("my dimer.xyz")))']
- say: ["Potential cube of methanol", "optimise the geometry first"]
  before: 'report(potential_cube(molecule("methanol")))'
  study: ['report(potential_cube(relax(molecule("methanol"))))']
- say: ["Potential cube of methanol", "The isosurface is blocky when I render it. Use a grid spacing of 0.15 angstrom."]
  before: 'report(potential_cube(molecule("methanol")))'
  study: ['method(hgrid="0.15 angstrom"); report(potential_cube(molecule("methanol")))']
- say: ["Energy of O2 at 1.1, 1.2 and 1.3 angstrom", "as a singlet"]
  before: 'report(energy(set_distance(molecule("O2"),[1.1,1.2,1.3])))'
  study: ['report(energy(set_distance(molecule("O2",multiplicity=1),[1.1,1.2,1.3])))']
- say: ["Energy of O2 at 1.1, 1.2 and 1.3 angstrom", "A clear minimum near 1.2. How does the HOMO-LUMO gap vary over those same points?"]
  before: 'report(energy(set_distance(molecule("O2"),[1.1,1.2,1.3])))'
  study: ['report(gap(set_distance(molecule("O2"),[1.1,1.2,1.3])))', 'report(energy(set_distance(molecule("O2"),[1.1,1.2,1.3]))); report(gap(set_distance(molecule("O2"),[1.1,1.2,1.3])))']
